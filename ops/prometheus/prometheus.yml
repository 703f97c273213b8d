global:
  scrape_interval: 30s
  # Long enough for the API to give up on a stalled database and say so.
  scrape_timeout: 25s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  # Every API process reports the whole deployment from the database, so one target is enough.
  - job_name: sapper
    authorization:
      credentials_file: /secrets/ops-token
    static_configs:
      - targets: ["api:8000"]
