# promtool test rules alerts.test.yaml
rule_files: [alerts.yaml]
tests:
  - name: a healthy stack with some bad input raises nothing
    interval: 1m
    input_series:
      - {series: 'up{job="boxsplitgen", instance="a"}', values: 1+0x60}
      - {series: 'up{job="triton", instance="cpu"}', values: 1+0x60}
      - {series: 'up{job="triton", instance="gpu", expects_gpu="true"}', values: 1+0x60}
      - {series: 'nv_gpu_utilization{job="triton", instance="gpu"}', values: 0.5+0x60}
      - {series: 'nv_inference_pending_request_count{job="triton", instance="gpu"}', values: 4+0x60}
      - {series: 'boxsplitgen_ready{role="gateway", instance="a"}', values: 1+0x60}
      - {series: 'boxsplitgen_ready{role="gateway", instance="b"}', values: 0+0x60}
      - {series: 'boxsplitgen_requests_total{role="gateway", code="OK"}', values: 0+1000x60}
      - {series: 'boxsplitgen_requests_total{role="gateway", code="INVALID_ARGUMENT"}', values: 0+500x60}
      - {series: 'boxsplitgen_requests_total{role="gateway", code="UNAVAILABLE"}', values: 0+10x60}
      - {series: 'boxsplitgen_requests_total{role="gateway", code="RESOURCE_EXHAUSTED"}', values: 0+5x60}
      - {series: 'boxsplitgen_stage_seconds_bucket{stage="mesh", le="1"}', values: 0+100x60}
      - {series: 'boxsplitgen_stage_seconds_bucket{stage="mesh", le="+Inf"}', values: 0+100x60}
      - {series: 'boxsplitgen_shapes_total{category="chair", sound="true"}', values: 0+95x60}
      - {series: 'boxsplitgen_shapes_total{category="chair", sound="false"}', values: 0+5x60}
      - {series: 'boxsplitgen_shapes_total{category="lamp", sound="false"}', values: 0+1x60}
      - {series: 'boxsplitgen_default_version{instance="a", version="v1"}', values: 1+0x60}
      - {series: 'boxsplitgen_default_version{instance="b", version="v1"}', values: 1+0x60}
    promql_expr_test:
      - {expr: ALERTS, eval_time: 60m, exp_samples: []}

  - name: each fault raises its alert, and a blip does not
    interval: 1m
    input_series:
      - {series: 'up{job="boxsplitgen", instance="a"}', values: 0+0x60}
      - {series: 'up{job="triton", instance="lost"}', values: 1+0x60}
      - {series: 'nv_gpu_utilization{job="triton", instance="lost"}', values: 0.5+0x10 stale}
      - {series: 'up{job="triton", instance="never", expects_gpu="true"}', values: 1+0x60}
      - {series: 'nv_inference_pending_request_count{job="triton", instance="lost", model="x"}', values: 20+0x60}
      - {series: 'nv_inference_pending_request_count{job="triton", instance="lost", model="y"}', values: 20+0x60}
      - {series: 'boxsplitgen_ready{role="gateway"}', values: 0+0x60}
      - {series: 'boxsplitgen_requests_total{role="gateway", code="OK"}', values: 0+100x60}
      - {series: 'boxsplitgen_requests_total{role="gateway", code="INTERNAL"}', values: 0+5x60}
      - {series: 'boxsplitgen_requests_total{role="mesh", code="OK"}', values: 0+100x60}
      - {series: 'boxsplitgen_requests_total{role="mesh", code="RESOURCE_EXHAUSTED"}', values: 0+5x60}
      - {series: 'boxsplitgen_stage_seconds_bucket{stage="mesh", le="2.5"}', values: 0+80x60}
      - {series: 'boxsplitgen_stage_seconds_bucket{stage="mesh", le="5"}', values: 0+100x60}
      - {series: 'boxsplitgen_stage_seconds_bucket{stage="mesh", le="+Inf"}', values: 0+100x60}
      - {series: 'boxsplitgen_shapes_total{category="chair", sound="true"}', values: 0+7x60}
      - {series: 'boxsplitgen_shapes_total{category="chair", sound="false"}', values: 0+3x60}
      - {series: 'boxsplitgen_default_version{instance="a", version="v1"}', values: 1+0x60}
      - {series: 'boxsplitgen_default_version{instance="b", version="v2"}', values: 1+0x60}
    promql_expr_test:
      - {expr: 'ALERTS{alertstate="firing"}', eval_time: 30s, exp_samples: []}
      - expr: count by (alertname, instance, role, category) (ALERTS{alertstate="firing"})
        eval_time: 60m
        exp_samples:
          - {labels: '{alertname="BoxSplitGenProcessDown", instance="a"}', value: 1}
          - {labels: '{alertname="BoxSplitGenUnavailable"}', value: 1}
          - {labels: '{alertname="BoxSplitGenErrors"}', value: 1}
          - {labels: '{alertname="BoxSplitGenOverloaded", role="mesh"}', value: 1}
          - {labels: '{alertname="BoxSplitGenSlowShapes"}', value: 1}
          - {labels: '{alertname="BoxSplitGenUnsoundShapes", category="chair"}', value: 1}
          - {labels: '{alertname="BoxSplitGenMixedDefaults"}', value: 1}
          - {labels: '{alertname="TritonBacklog", instance="lost"}', value: 1}
          - {labels: '{alertname="TritonLostGpu", instance="lost"}', value: 1}
          - {labels: '{alertname="TritonLostGpu", instance="never"}', value: 1}
