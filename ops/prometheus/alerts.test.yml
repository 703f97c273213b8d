# For `promtool test rules`. Each trouble starts in minute 1 and ends in minute 20.

rule_files: [alerts.yml]

tests:
  - name: Each problem fires its alert after its own delay, and clears when mended
    interval: 1m
    input_series:
      - { series: 'up{job="sapper"}', values: 1 0x18 1x5 }
      - { series: 'sapper_problems{cause="database"}', values: 0 1x18 0x5 }
      - { series: 'sapper_problems{cause="file_gone"}', values: 0 1x18 0x5 }
      - { series: 'sapper_problems{cause="disk_full"}', values: 0 1x18 0x5 }
      - { series: 'sapper_problems{cause="read_only"}', values: 0 1x18 0x5 }
      - { series: 'sapper_problems{cause="locked"}', values: 0 1x18 0x5 }
      - { series: 'sapper_problems{cause="secrets"}', values: 0 1x18 0x5 }
      - { series: 'sapper_problems{cause="reconnecting"}', values: 0 1x18 0x5 }
      - { series: 'sapper_problems{cause="redis"}', values: 0 1x18 0x5 }
      - { series: 'sapper_problems{cause="scheduler"}', values: 0 1x18 0x5 }
      - { series: 'sapper_problems{cause="no_worker"}', values: 0 1x18 0x5 }
      - { series: 'sapper_problems{cause="silent_worker"}', values: 0 1x18 0x5 }
      - { series: 'sapper_problems{cause="dry_pool"}', values: 0 1x18 0x5 }
      - { series: 'sapper_problems{cause="missing_dailies"}', values: 0 1x18 0x5 }
      - { series: 'sapper_problems{cause="cap"}', values: 0 1x18 0x5 }
      - { series: 'sapper_problems{cause="disagreement"}', values: 0 1x18 0x5 }
      - { series: 'sapper_problems{cause="fault"}', values: 0 1x18 0x5 }
      - { series: 'sapper_problems{cause="late_analyses"}', values: 0 1x18 0x5 }
    promql_expr_test:
      - { expr: ALERTS, eval_time: 0m, exp_samples: [] }
      - expr: &newly-firing >-
          count by (alertname) (ALERTS{alertstate="firing"} unless ALERTS{alertstate="firing"} offset 1m)
        eval_time: 1m
        exp_samples:
          - { labels: '{alertname="SapperSearchCap"}', value: 1 }
          - { labels: '{alertname="SapperDatabaseFileGone"}', value: 1 }
          - { labels: '{alertname="SapperDisagreement"}', value: 1 }
          - { labels: '{alertname="SapperStoredFault"}', value: 1 }
      - expr: *newly-firing
        eval_time: 2m
        exp_samples:
          - { labels: '{alertname="SapperApiDown"}', value: 1 }
          - { labels: '{alertname="SapperDiskFull"}', value: 1 }
          - { labels: '{alertname="SapperDatabaseReadOnly"}', value: 1 }
          - { labels: '{alertname="SapperDatabaseDown"}', value: 1 }
      - expr: *newly-firing
        eval_time: 3m
        exp_samples:
          - { labels: '{alertname="SapperRedisDown"}', value: 1 }
          - { labels: '{alertname="SapperDatabaseLocked"}', value: 1 }
          - { labels: '{alertname="SapperSecretsDiffer"}', value: 1 }
          - { labels: '{alertname="SapperSchedulerSilent"}', value: 1 }
          - { labels: '{alertname="SapperNoWorker"}', value: 1 }
          - { labels: '{alertname="SapperWorkerSilent"}', value: 1 }
      - expr: *newly-firing
        eval_time: 6m
        exp_samples:
          - { labels: '{alertname="SapperPoolDry"}', value: 1 }
          - { labels: '{alertname="SapperWorkerReconnecting"}', value: 1 }
          - { labels: '{alertname="SapperAnalysisLate"}', value: 1 }
      - expr: *newly-firing
        eval_time: 11m
        exp_samples:
          - { labels: '{alertname="SapperDailiesMissing"}', value: 1 }
      - { expr: ALERTS, eval_time: 20m, exp_samples: [] }

  - name: Only a pool that stays low fires
    interval: 1m
    input_series:
      - { series: 'sapper_pool_depth{mode="expert-hard"}', values: 2000 400x18 2000x5 }
      - { series: 'sapper_pool_depth{mode="expert-ng"}', values: 2000 0x5 1900x18 }
      - { series: 'sapper_pool_depth{mode="beginner-ng"}', values: 0x25 }
      - { series: 'sapper_pool_target{mode="expert-hard"}', values: 2000x25 }
      - { series: 'sapper_pool_target{mode="expert-ng"}', values: 2000x25 }
      - { series: 'sapper_pool_target{mode="beginner-ng"}', values: 0x25 }
    alert_rule_test:
      - { alertname: SapperPoolLow, eval_time: 15m, exp_alerts: [] }
      - alertname: SapperPoolLow
        eval_time: 16m
        exp_alerts:
          - exp_labels: { mode: expert-hard, severity: warning }
            exp_annotations: { summary: The expert-hard pool stays under a quarter full. }
      - { alertname: SapperPoolLow, eval_time: 20m, exp_alerts: [] }

  - name: A pool that is low because of an outage does not fire as well
    interval: 1m
    input_series:
      - { series: 'sapper_pool_depth{mode="expert-ng"}', values: 0x25 }
      - { series: 'sapper_pool_target{mode="expert-ng"}', values: 2000x25 }
      - { series: 'sapper_problems{cause="disk_full"}', values: 1x25 }
    alert_rule_test:
      - { alertname: SapperPoolLow, eval_time: 20m, exp_alerts: [] }
