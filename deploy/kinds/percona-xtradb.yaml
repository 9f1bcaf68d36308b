# The operator shuts the members down in order.
- group: pxc.percona.com
  version: v1
  kind: PerconaXtraDBCluster
  plural: perconaxtradbclusters
  sleep: { pointer: /spec/pause, value: true }
  ready:
    pointer: /status/state
    value: ready
    # Any failed step of the operator sets this, also while the database serves.
    despite:
      - { pointer: /status/state, values: [error] }
  stateful: true
  pods:
    matchLabels:
      app.kubernetes.io/name: percona-xtradb-cluster
      app.kubernetes.io/instance: '{{name}}'
  statelessMembers:
    app.kubernetes.io/component: [haproxy, proxysql]
  operations:
    - type: restore
      objects:
        kind: PerconaXtraDBClusterRestore
        plural: perconaxtradbclusterrestores
        nameAt: /spec/pxcCluster
      until:
        - { pointer: /status/state, values: [Succeeded] }
      usesSwitch: true
      failed:
        - { pointer: /status/state, values: [Failed] }
    - type: backup
      objects:
        kind: PerconaXtraDBClusterBackup
        plural: perconaxtradbclusterbackups
        nameAt: /spec/pxcCluster
      until:
        - { pointer: /status/state, values: [Succeeded, Failed] }
  backups:
    - schedule: /spec/backup/schedule/*/schedule
