rule_files: [rules.yaml]
evaluation_interval: 1m
tests:
  - name: A Service and a budget sleep for five minutes. Those of another cluster go on sleeping
    interval: 1m
    input_series:
      - series: 'napwake_asleep_related{cluster="staging",namespace="shop",kind="Service",name="web",service="napwake-backend"}'
        values: '1x5 0x5'
      - series: 'napwake_asleep_related{cluster="staging",namespace="shop",kind="PodDisruptionBudget",name="api",service="napwake-backend"}'
        values: '1x5 0x5'
      - series: 'napwake_asleep_related{cluster="other",namespace="shop",kind="Service",name="db",service="napwake-backend"}'
        values: '1x11'
    promql_expr_test:
      - expr: sum without (alertstate, severity) (ALERTS{alertstate="firing"})
        eval_time: 3m
        exp_samples:
          - labels: '{alertname="NapwakeAsleepService",namespace="shop",service="web"}'
            value: 1
          - labels: '{alertname="NapwakeAsleepBudget",namespace="shop",poddisruptionbudget="api"}'
            value: 1
      - expr: ALERTS
        eval_time: 7m
        exp_samples: []
