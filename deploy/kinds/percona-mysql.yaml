# The operator shuts the members down in order.
- group: ps.percona.com
  version: v1
  kind: PerconaServerMySQL
  plural: perconaservermysqls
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
      app.kubernetes.io/part-of: percona-server
      app.kubernetes.io/instance: '{{name}}'
  statelessMembers:
    app.kubernetes.io/name: [haproxy, router, orchestrator, binlog-server]
    app.kubernetes.io/component:
      [proxy, haproxy, router, orchestrator, orc, pitr]
  operations:
    - type: restore
      objects:
        kind: PerconaServerMySQLRestore
        plural: perconaservermysqlrestores
        nameAt: /spec/clusterName
      until:
        - { pointer: /status/state, values: [Succeeded, Error] }
      usesSwitch: true
      failed:
        - { pointer: /status/state, values: [Failed] }
    - type: backup
      objects:
        kind: PerconaServerMySQLBackup
        plural: perconaservermysqlbackups
        nameAt: /spec/clusterName
      until:
        - { pointer: /status/state, values: [Succeeded, Failed, Error] }
  backups:
    - schedule: /spec/backup/schedule/*/schedule
      when:
        - { pointer: /spec/backup/enabled, values: [true] }
