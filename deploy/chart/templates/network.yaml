{{- $calls := dict
  "gateway" (list "pivot" "split" "shape" "mesh")
  "pivot" (list "triton")
  "split" (list "pivot" "triton")
  "shape" (list "split" "mesh" "triton")
  "mesh" (list "triton")
  "triton" (list)
}}
{{- range $role, $callees := $calls }}
{{- $this := dict "root" $ "role" $role }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "boxsplitgen.metadata" $this | nindent 2 }}
  {{- if eq $role "gateway" }}
  annotations: {{ toJson $.Values.gatewayService.annotations }}
  {{- end }}
spec:
  selector: {{- include "boxsplitgen.selector" $this | nindent 4 }}
  {{- if eq $role "gateway" }}
  type: {{ $.Values.gatewayService.type }}
  ports:
    - {name: grpc, port: 50051, appProtocol: grpc}
    - {name: http, port: 8080}
  {{- else }}
  # Callers get every pod's address, and pick among the healthy ones for each call.
  clusterIP: None
  publishNotReadyAddresses: true
  ports:
    - {name: grpc, port: {{ eq $role "triton" | ternary 8001 50051 }}}
  {{- end }}
{{- if $.Values.networkPolicy.enabled }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {{- include "boxsplitgen.metadata" $this | nindent 2 }}
spec:
  podSelector:
    matchLabels: {{- include "boxsplitgen.selector" $this | nindent 6 }}
  policyTypes: [Ingress, Egress]
  ingress:
    {{- if eq $role "gateway" }}
    - ports: [{port: grpc}, {port: http}]
      from: {{ toJson $.Values.networkPolicy.clients }}
    {{- else }}
    - ports: [{port: grpc}]
      from:
        {{- range $caller, $theirs := $calls }}
        {{- if has $role $theirs }}
        - podSelector:
            matchLabels: {{- include "boxsplitgen.selector" (dict "root" $ "role" $caller) | nindent 14 }}
        {{- end }}
        {{- end }}
    {{- end }}
    {{- with $.Values.networkPolicy.scrapers }}
    - ports: [{port: metrics}]
      from: {{ toJson . }}
    {{- end }}
  {{- if $callees }}
  egress:
    - ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
    - to:
        {{- range $callees }}
        - podSelector:
            matchLabels: {{- include "boxsplitgen.selector" (dict "root" $ "role" .) | nindent 14 }}
        {{- end }}
  {{- end }}
{{- end }}
{{- end }}
