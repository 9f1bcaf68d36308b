# Some exporters add the unit to a name, and some do not.
groups:
  - name: napwake
    rules:
      - alert: NapwakeWakeOverdue
        expr: max by (cluster) ({__name__=~"napwake_wake_age(_seconds)?"}) > 600
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: A wake in {{ $labels.cluster }} has taken over ten minutes.
          description: kubectl napwake status -A says which, and what it waits for.
      - alert: NapwakeClusterStale
        expr: max by (cluster) ({__name__=~"napwake_cache_age(_seconds)?"}) > 120
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: A replica of Napwake's backend has not heard from {{ $labels.cluster }} for over two minutes.
          description: The Clusters view, or kubectl napwake doctor, has the cause.
      - alert: NapwakeNoLeader
        expr: max by (cluster) (napwake_leader) == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: No replica of Napwake's backend holds the Lease of {{ $labels.cluster }}, so nothing there wakes.
          description: kubectl napwake restore -A wakes everything without Napwake.
      - alert: NapwakeDown
        expr: absent({__name__=~"napwake_cache_age(_seconds)?"})
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: No replica of Napwake's backend reports metrics, so sleeping workloads may not wake.
          description: kubectl napwake restore -A wakes everything without Napwake.
