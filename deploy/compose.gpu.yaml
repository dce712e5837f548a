# NVIDIA's Triton image on one GPU, in place of compose.yaml's. Needs the NVIDIA Container Toolkit.
services:
  triton:
    image: nvcr.io/nvidia/tritonserver:26.07-py3
    build: !reset null
    pull_policy: missing
    user: "10001"
    environment:
      HOME: /tmp
    deploy:
      resources:
        reservations:
          devices: [{driver: nvidia, count: 1, capabilities: [gpu]}]
