{{- range $role, $service := .Values.services }}
{{- $this := dict "root" $ "role" $role "scale" $service "placement" $.Values }}
{{- $gateway := eq $role "gateway" }}
{{- $auth := $.Values.auth }}
{{- $tls := $.Values.tls }}

{{- /* Each of these becomes a BOXSPLITGEN_ variable. */}}
{{- $settings := dict "HOST" "0.0.0.0" "PORT" "50051" "METRICS_PORT" "9464" }}
{{- range $peer := list "pivot" "split" "shape" "mesh" }}
  {{- $_ := set $settings (upper $peer) (printf "%s-%s:50051" $.Release.Name $peer) }}
{{- end }}
{{- $secrets := dict }}
{{- if $auth.open }}
  {{- $_ := set $settings "OPEN" "true" }}
{{- end }}
{{- if $tls.internalSecret }}
  {{- $_ := set $secrets "internal" $tls.internalSecret }}
  {{- $settings = merge $settings (dict "PEER_TLS_CERT" "/tls/internal/tls.crt" "PEER_TLS_KEY" "/tls/internal/tls.key") }}
  {{- $settings = merge $settings (dict "PEER_CA" "/tls/internal/ca.crt" "TRITON_CA" "/tls/internal/ca.crt") }}
{{- end }}
{{- if $gateway }}
  {{- $_ := set $settings "ALLOW_ORIGIN" (join " " $auth.allowedOrigins) }}
  {{- if $tls.gatewaySecret }}
    {{- $_ := set $secrets "gateway" $tls.gatewaySecret }}
    {{- $settings = merge $settings (dict "TLS_CERT" "/tls/gateway/tls.crt" "TLS_KEY" "/tls/gateway/tls.key") }}
  {{- end }}
{{- else }}
  {{- $settings = merge $settings (dict "TRITON" (printf "%s-triton:8001" $.Release.Name) "DEFAULT_VERSION_FILE" "/version/default") }}
  {{- if $tls.internalSecret }}
    {{- $settings = merge $settings (dict "TLS_CERT" "/tls/internal/tls.crt" "TLS_KEY" "/tls/internal/tls.key") }}
    {{- $_ := set $settings "TLS_CLIENT_CA" "/tls/internal/ca.crt" }}
  {{- end }}
{{- end }}
{{- $environment := deepCopy $service.env }}
{{- range $name, $value := $settings }}
  {{- $environment = merge $environment (dict (print "BOXSPLITGEN_" $name) $value) }}
{{- end }}
---
{{ include "boxsplitgen.deployment" $this }}
      containers:
        - name: {{ $role }}
          image: {{ $.Values.image | quote }}
          command: [boxsplitgen, serve, {{ $role }}]
          env:
            {{- range $name, $value := $environment }}
            - {name: {{ $name }}, value: {{ $value | quote }}}
            {{- end }}
            {{- if not $auth.open }}
            - name: BOXSPLITGEN_API_KEYS
              valueFrom:
                secretKeyRef: {name: {{ $auth.secret | quote }}, key: {{ $gateway | ternary "api-keys" "peer-key" }}}
            - name: BOXSPLITGEN_PEER_API_KEY
              valueFrom:
                secretKeyRef: {name: {{ $auth.secret | quote }}, key: peer-key}
            {{- end }}
          ports:
            - {name: grpc, containerPort: 50051}
            - {name: metrics, containerPort: 9464}
            {{- if $gateway }}
            - {name: http, containerPort: 8080}
            {{- end }}
          # The kubelet's gRPC probe speaks no TLS. These paths tell what the gRPC health service tells.
          startupProbe: {httpGet: {path: /livez, port: metrics}, periodSeconds: 2, failureThreshold: 60}
          livenessProbe: {httpGet: {path: /livez, port: metrics}, timeoutSeconds: 5, failureThreshold: 6}
          readinessProbe: {httpGet: {path: /readyz, port: metrics}, periodSeconds: 2, timeoutSeconds: 2}
          {{- if $gateway }}
          # Time for load balancers to drop this pod before it stops listening.
          lifecycle: {preStop: {sleep: {seconds: 5}}}
          {{- end }}
          resources: {{ toJson $service.resources }}
          {{- include "boxsplitgen.confined" . | nindent 10 }}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
            - {name: version, mountPath: /version, readOnly: true}
            {{- range $name, $_ := $secrets }}
            - {name: {{ $name }}, mountPath: /tls/{{ $name }}, readOnly: true}
            {{- end }}
      volumes:
        - {name: tmp, emptyDir: {}}
        - {name: version, configMap: {name: {{ $.Release.Name }}-version}}
        {{- range $name, $secret := $secrets }}
        - {name: {{ $name }}, secret: {secretName: {{ $secret | quote }}}}
        {{- end }}
{{- end }}
---
apiVersion: v1
kind: ConfigMap
metadata: {{- include "boxsplitgen.metadata" (dict "root" $ "role" "version") | nindent 2 }}
data:
  {{- if not (kindIs "string" .Values.models.default) }}
  {{- fail "models.default was read as a number; quote it, or use --set-string" }}
  {{- end }}
  default: {{ .Values.models.default | quote }}
