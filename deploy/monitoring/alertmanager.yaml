# Merge this into Alertmanager's configuration. In kube-prometheus-stack, that is the value alertmanager.config.
route:
  routes:
    # These alerts only silence others, so they go to a receiver that tells nobody.
    - matchers: ['alertname =~ "NapwakeAsleep.*"']
      receiver: 'null'
inhibit_rules:
  - source_matchers: ['alertname = "NapwakeAsleepService"']
    target_matchers: ['alertname = "TargetDown"']
    equal: [cluster, namespace, service]
  - source_matchers: ['alertname = "NapwakeAsleepBudget"']
    target_matchers: ['alertname = "KubePdbNotEnoughHealthyPods"']
    equal: [cluster, namespace, poddisruptionbudget]
