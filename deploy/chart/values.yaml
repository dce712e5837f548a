# Built from deploy/Dockerfile and pushed to your registry.
image: boxsplitgen:0.3.0
imagePullSecrets: []

auth:
  # A Secret with `api-keys` (one a line, for clients) and `peer-key` (one, that the services show each other).
  secret: boxsplitgen-keys
  # Let in anyone who can reach the gateway, and use no Secret.
  open: false
  # Web origins whose pages may call, such as https://shop.example.com.
  allowedOrigins: []

tls:
  # A Secret with tls.crt and tls.key, which the gateway shows its clients.
  gatewaySecret: ""
  # A Secret with tls.crt, tls.key and ca.crt, for mutual TLS on every inner hop. The certificate is for server and
  # client use, and names RELEASE-pivot, -split, -shape, -mesh and -triton.
  internalSecret: ""

models:
  # The versions that Triton serves side by side. `image` is built FROM the image above, and is that one if unset.
  # `path` is a model repository in that image or under /claim, and is the shipped one if unset.
  sources:
    - {}
  # A PersistentVolumeClaim that many pods can read, mounted at /claim.
  claim: ""
  # The version for requests that pin none; the first source's if empty. Changing it restarts nothing.
  default: ""

# `env` takes any BOXSPLITGEN_ variable. With maxReplicas above replicas, a service scales on its CPU use.
# A Python process uses little more than one core, so add replicas rather than cores.
services:
  gateway:
    replicas: 2
    maxReplicas: 2
    env: {}
    resources: {requests: {cpu: 250m, memory: 192Mi}, limits: {memory: 1Gi}}
  pivot:
    replicas: 2
    maxReplicas: 2
    env: {}
    resources: {requests: {cpu: 250m, memory: 192Mi}, limits: {memory: 1Gi}}
  split:
    replicas: 2
    maxReplicas: 2
    env: {}
    resources: {requests: {cpu: 500m, memory: 192Mi}, limits: {memory: 1Gi}}
  shape:
    replicas: 2
    maxReplicas: 2
    env: {}
    resources: {requests: {cpu: 250m, memory: 256Mi}, limits: {memory: 2Gi}}
  mesh:
    replicas: 2
    maxReplicas: 2
    env: {}
    resources: {requests: {cpu: "1", memory: 512Mi}, limits: {memory: 2Gi}}
nodeSelector: {}
tolerations: []

gatewayService:
  type: ClusterIP
  annotations: {}

triton:
  # Without a GPU: the Dockerfile's `triton` target, and gpus: 0.
  image: nvcr.io/nvidia/tritonserver:26.07-py3
  gpus: 1
  replicas: 2
  # Above replicas, Triton scales on its queues. That needs the custom metric that docs/deploy.md sets up.
  maxReplicas: 2
  waitingRequestsPerReplica: 8
  resources: {requests: {cpu: "1", memory: 4Gi}, limits: {memory: 8Gi}}
  nodeSelector: {}
  tolerations:
    - {key: nvidia.com/gpu, operator: Exists, effect: NoSchedule}

networkPolicy:
  enabled: true
  # NetworkPolicy peers that may call the gateway; anyone if empty.
  clients: []
  # Those that may read the metrics.
  scrapers:
    - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: monitoring}}

monitoring:
  # A PodMonitor and a PrometheusRule, for the Prometheus Operator, with these labels.
  operator: false
  labels: {}
  # The dashboard as a ConfigMap that Grafana's sidecar picks up.
  dashboard: true
