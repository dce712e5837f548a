# Calls are counted where clients arrive, so that one failure counts once and not at every hop.
groups:
  - name: boxsplitgen
    rules:
      - alert: BoxSplitGenProcessDown
        expr: up{job=~"boxsplitgen|triton"} == 0
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} cannot be scraped."

      - alert: BoxSplitGenUnavailable
        expr: absent(boxsplitgen_ready{role=~"gateway|all"} == 1)
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: No gateway is ready. Look for the last service in the chain that is not, or at Triton.

      - alert: BoxSplitGenErrors
        expr: |
          sum(rate(boxsplitgen_requests_total{role=~"gateway|all", code=~"INTERNAL|UNAVAILABLE|DEADLINE_EXCEEDED"}[5m]))
            / sum(rate(boxsplitgen_requests_total{role=~"gateway|all"}[5m])) > 0.02
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: Over 2% of calls fail through no fault of their input.

      - alert: BoxSplitGenOverloaded
        expr: |
          sum by (role) (rate(boxsplitgen_requests_total{code="RESOURCE_EXHAUSTED"}[5m]))
            / sum by (role) (rate(boxsplitgen_requests_total[5m])) > 0.01
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.role }}, or what it calls, refuses over 1% of calls. Add replicas."

      - alert: BoxSplitGenSlowShapes
        expr: |
          histogram_quantile(0.95, sum by (le) (
            rate(boxsplitgen_stage_seconds_bucket{stage="mesh"}[5m])
          )) > 2.5
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: One shape in twenty waits over 2.5 s for its mesh.

      - alert: BoxSplitGenUnsoundShapes
        expr: |
          sum by (category) (increase(boxsplitgen_shapes_total{sound="false"}[30m]))
            / (sum by (category) (increase(boxsplitgen_shapes_total[30m])) > 50) > 0.15
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "Over 15% of {{ $labels.category }} shapes are unsound. After a rollout, consider a rollback."

      - alert: BoxSplitGenMixedDefaults
        expr: count(count by (version) (boxsplitgen_default_version)) > 1
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: The services disagree on the default model version.

      - alert: TritonBacklog
        expr: sum by (instance) (avg_over_time(nv_inference_pending_request_count{job="triton"}[2m])) > 32
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Requests pile up on {{ $labels.instance }}. Add Triton replicas."

      # A Triton that finds no GPU runs the models on the CPU and says nothing.
      - alert: TritonLostGpu
        expr: |
          (up{job="triton"} == 1)
            and on (instance) (up{expects_gpu="true"} or last_over_time(nv_gpu_utilization[1d]))
            unless on (instance) nv_gpu_utilization
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} reports no GPU."
