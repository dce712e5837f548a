{{- $this := dict "root" $ "role" "monitoring" }}
{{- if .Values.monitoring.dashboard }}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "boxsplitgen.metadata" $this | nindent 2 }}
    grafana_dashboard: "1"
data:
  boxsplitgen.json: {{ .Files.Get "monitoring/dashboard.json" | quote }}
{{- end }}
{{- if .Values.monitoring.operator }}
---
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: {{ include "boxsplitgen.name" $this }}
  labels: {{ toJson .Values.monitoring.labels }}
spec:
  selector:
    matchLabels: {{- include "boxsplitgen.selector" (dict "root" $) | nindent 6 }}
  podMetricsEndpoints:
    - port: metrics
      interval: 15s
      # The rules and the dashboard know two jobs.
      relabelings:
        - {targetLabel: job, replacement: boxsplitgen}
        - {sourceLabels: [container], regex: triton, targetLabel: job, replacement: triton}
        {{- if .Values.triton.gpus }}
        - {sourceLabels: [container], regex: triton, targetLabel: expects_gpu, replacement: "true"}
        {{- end }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: {{ include "boxsplitgen.name" $this }}
  labels: {{ toJson .Values.monitoring.labels }}
spec: {{- .Files.Get "monitoring/alerts.yaml" | nindent 2 }}
{{- end }}
