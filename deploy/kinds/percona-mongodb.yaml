# The operator shuts the members down in order.
- group: psmdb.percona.com
  version: v1
  kind: PerconaServerMongoDB
  plural: perconaservermongodbs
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
      app.kubernetes.io/name: percona-server-mongodb
      app.kubernetes.io/instance: '{{name}}'
  statelessMembers:
    app.kubernetes.io/component: [mongos, arbiter]
  operations:
    - type: restore
      objects:
        kind: PerconaServerMongoDBRestore
        plural: perconaservermongodbrestores
        nameAt: /spec/clusterName
      until:
        - { pointer: /status/state, values: [ready, error, rejected] }
    - type: backup
      objects:
        kind: PerconaServerMongoDBBackup
        plural: perconaservermongodbbackups
        nameAt: /spec/clusterName
      until:
        - { pointer: /status/state, values: [ready, error, rejected] }
  backups:
    - schedule: /spec/backup/tasks/*/schedule
      when:
        - { pointer: /spec/backup/enabled, values: [true] }
        - { pointer: /spec/backup/tasks/*/enabled, values: [true] }
