{{- range $role, $scale := merge (dict "triton" .Values.triton) .Values.services }}
{{- $this := dict "root" $ "role" $role }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {{- include "boxsplitgen.metadata" $this | nindent 2 }}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {{- include "boxsplitgen.selector" $this | nindent 6 }}
{{- if gt (int $scale.maxReplicas) (int $scale.replicas) }}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {{- include "boxsplitgen.metadata" $this | nindent 2 }}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: {{ include "boxsplitgen.name" $this }}}
  minReplicas: {{ $scale.replicas }}
  maxReplicas: {{ $scale.maxReplicas }}
  metrics:
    {{- if eq $role "triton" }}
    - type: Pods
      pods:
        metric: {name: nv_inference_pending_request_count}
        target: {type: AverageValue, averageValue: {{ $scale.waitingRequestsPerReplica | quote }}}
    {{- else }}
    - type: Resource
      resource: {name: cpu, target: {type: Utilization, averageUtilization: 70}}
    {{- end }}
{{- end }}
{{- end }}
