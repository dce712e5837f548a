# For Compose, whose DNS gives a service's name the address of every replica.
global:
  scrape_interval: 15s
  evaluation_interval: 15s
rule_files: [/etc/prometheus/alerts.yaml]
scrape_configs:
  - job_name: boxsplitgen
    dns_sd_configs:
      - {names: [gateway, pivot, split, shape, mesh], type: A, port: 9464}
  - job_name: triton
    dns_sd_configs:
      - {names: [triton], type: A, port: 8002}
