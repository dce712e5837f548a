{{- $triton := .Values.triton }}
{{- $resources := deepCopy $triton.resources }}
{{- if $triton.gpus }}
  {{- $resources = merge $resources (dict "limits" (dict "nvidia.com/gpu" $triton.gpus)) }}
{{- end }}
{{ include "boxsplitgen.deployment" (dict "root" $ "role" "triton" "scale" $triton "placement" $triton) }}
      initContainers:
        {{- range $index, $source := .Values.models.sources }}
        - name: publish-{{ $index }}
          image: {{ $source.image | default $.Values.image | quote }}
          command: [boxsplitgen, publish, --to, /store{{ with $source.path }}, {{ quote . }}{{ end }}]
          resources: {requests: {cpu: 100m, memory: 128Mi}, limits: {memory: 512Mi}}
          {{- include "boxsplitgen.confined" . | nindent 10 }}
          volumeMounts:
            - {name: store, mountPath: /store}
            {{- if $.Values.models.claim }}
            - {name: claim, mountPath: /claim, readOnly: true}
            {{- end }}
        {{- else }}
        {{- fail "models.sources needs at least one entry" }}
        {{- end }}
      containers:
        - name: triton
          image: {{ $triton.image | quote }}
          command:
            - tritonserver
            - --model-repository=/store/models
            - --disable-auto-complete-config
            - --allow-http=false
            - --grpc-address=0.0.0.0
            - --metrics-address=0.0.0.0
            # A service that reconnects looks up DNS again, and finds new replicas.
            - --grpc-max-connection-age=60000
            {{- if .Values.tls.internalSecret }}
            - --grpc-use-ssl=true
            - --grpc-use-ssl-mutual=true
            - --grpc-server-cert=/tls/internal/tls.crt
            - --grpc-server-key=/tls/internal/tls.key
            - --grpc-root-cert=/tls/internal/ca.crt
            {{- end }}
          env:
            - {name: HOME, value: /tmp}
          ports:
            - {name: grpc, containerPort: 8001}
            - {name: metrics, containerPort: 8002}
          # Triton opens its ports once every model is loaded, and exits if one fails to load.
          startupProbe: {httpGet: {path: /metrics, port: metrics}, periodSeconds: 2, failureThreshold: 300}
          livenessProbe: {httpGet: {path: /metrics, port: metrics}, timeoutSeconds: 5, failureThreshold: 6}
          readinessProbe: {httpGet: {path: /metrics, port: metrics}, periodSeconds: 5, timeoutSeconds: 2}
          resources: {{ toJson $resources }}
          {{- include "boxsplitgen.confined" . | nindent 10 }}
          volumeMounts:
            - {name: store, mountPath: /store, readOnly: true}
            - {name: tmp, mountPath: /tmp}
            - {name: shm, mountPath: /dev/shm}
            {{- if .Values.tls.internalSecret }}
            - {name: internal, mountPath: /tls/internal, readOnly: true}
            {{- end }}
      volumes:
        - {name: store, emptyDir: {}}
        - {name: tmp, emptyDir: {}}
        - {name: shm, emptyDir: {medium: Memory, sizeLimit: 1Gi}}
        {{- with .Values.models.claim }}
        - {name: claim, persistentVolumeClaim: {claimName: {{ quote . }}, readOnly: true}}
        {{- end }}
        {{- with .Values.tls.internalSecret }}
        - {name: internal, secret: {secretName: {{ quote . }}}}
        {{- end }}
