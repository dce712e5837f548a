# The separate services on Triton for the CPU, with Prometheus. For a GPU, add -f compose.gpu.yaml.
name: boxsplitgen

x-confined: &confined
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped
  stop_grace_period: 30s

x-service: &service
  <<: *confined
  image: boxsplitgen:0.3.0
  pull_policy: never
  volumes: ["store:/store:ro"]
  depends_on:
    publish: {condition: service_completed_successfully}
  healthcheck:
    test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:9464/readyz')"]
    interval: 10s
    start_period: 60s

x-addresses: &addresses
  BOXSPLITGEN_HOST: 0.0.0.0
  BOXSPLITGEN_PORT: "50051"
  BOXSPLITGEN_METRICS_PORT: "9464"
  BOXSPLITGEN_PIVOT: pivot:50051
  BOXSPLITGEN_SPLIT: split:50051
  BOXSPLITGEN_SHAPE: shape:50051
  BOXSPLITGEN_MESH: mesh:50051

# Stages take no key, since only the containers on the `inside` network can reach them.
x-stage: &stage
  <<: *service
  networks: [inside]
  environment:
    <<: *addresses
    BOXSPLITGEN_OPEN: "true"
    BOXSPLITGEN_TRITON: triton:8001
    BOXSPLITGEN_DEFAULT_VERSION_FILE: /store/default

services:
  publish:
    <<: *confined
    image: boxsplitgen:0.3.0
    build: {context: .., dockerfile: deploy/Dockerfile}
    pull_policy: build
    command: [boxsplitgen, publish, --to, /store]
    volumes: ["store:/store"]
    network_mode: none
    restart: "no"

  triton:
    <<: *service
    image: boxsplitgen-triton:0.3.0
    build: {context: .., dockerfile: deploy/Dockerfile, target: triton}
    pull_policy: build
    command:
      - tritonserver
      - --model-repository=/store/models
      - --model-control-mode=poll
      - --repository-poll-secs=2
      - --disable-auto-complete-config
      - --allow-http=false
      - --grpc-address=0.0.0.0
      - --metrics-address=0.0.0.0
      - --grpc-max-connection-age=60000
    networks: [inside]
    shm_size: 1g
    healthcheck:
      test: [CMD, python3, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8002/metrics')"]
      interval: 10s
      start_period: 120s

  pivot: {<<: *stage, command: [boxsplitgen, serve, pivot]}
  split: {<<: *stage, command: [boxsplitgen, serve, split]}
  shape: {<<: *stage, command: [boxsplitgen, serve, shape]}
  mesh: {<<: *stage, command: [boxsplitgen, serve, mesh]}

  gateway:
    <<: *service
    command: [boxsplitgen, serve, gateway]
    environment:
      <<: *addresses
      BOXSPLITGEN_API_KEYS: ${BOXSPLITGEN_API_KEYS:?set it to a long random key}
    volumes: []
    networks: [inside, outside]
    ports: ["127.0.0.1:50051:50051", "127.0.0.1:8080:8080"]

  prometheus:
    <<: *confined
    image: prom/prometheus:v3.5.0
    volumes:
      - ./prometheus.yaml:/etc/prometheus/prometheus.yml:ro
      - ./chart/monitoring/alerts.yaml:/etc/prometheus/alerts.yaml:ro
      - prometheus:/prometheus
    networks: [inside, outside]
    ports: ["127.0.0.1:9090:9090"]

networks:
  inside: {internal: true}
  outside: {}

volumes:
  store: {}
  prometheus: {}
