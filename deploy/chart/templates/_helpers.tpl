{{/* The templates below take (dict "root" $ "role" NAME). */}}

{{- define "boxsplitgen.name" -}}
{{ .root.Release.Name }}-{{ .role }}
{{- end }}

{{- define "boxsplitgen.selector" -}}
app.kubernetes.io/name: boxsplitgen
app.kubernetes.io/instance: {{ .root.Release.Name }}
{{- with .role }}
app.kubernetes.io/component: {{ . }}
{{- end }}
{{- end }}

{{- define "boxsplitgen.metadata" -}}
name: {{ include "boxsplitgen.name" . }}
labels:
  {{- include "boxsplitgen.selector" . | nindent 2 }}
  app.kubernetes.io/version: {{ .root.Chart.AppVersion | quote }}
{{- end }}

{{/* A Deployment down to its containers. Also takes "scale" and "placement", the values that hold those. */}}
{{- define "boxsplitgen.deployment" -}}
apiVersion: apps/v1
kind: Deployment
metadata: {{- include "boxsplitgen.metadata" . | nindent 2 }}
spec:
  {{- if le (int .scale.maxReplicas) (int .scale.replicas) }}
  replicas: {{ .scale.replicas }}
  {{- end }}
  {{- /* With GPUs, a rollout must not wait for a spare one. */}}
  {{- $swap := and (gt (int .scale.gpus) 0) (gt (int .scale.replicas) 1) }}
  strategy:
    rollingUpdate: {maxUnavailable: {{ $swap | ternary 1 0 }}, maxSurge: {{ $swap | ternary 0 1 }}}
  minReadySeconds: 10
  selector:
    matchLabels: {{- include "boxsplitgen.selector" . | nindent 6 }}
  template:
    metadata:
      labels: {{- include "boxsplitgen.selector" . | nindent 8 }}
    spec:
      automountServiceAccountToken: false
      # A Service called boxsplitgen would otherwise set BOXSPLITGEN_PORT.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 40
      imagePullSecrets: {{ toJson .root.Values.imagePullSecrets }}
      nodeSelector: {{ toJson .placement.nodeSelector }}
      tolerations: {{ toJson .placement.tolerations }}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {{- include "boxsplitgen.selector" . | nindent 14 }}
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
{{- end }}

{{- define "boxsplitgen.confined" -}}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: {drop: [ALL]}
{{- end }}
