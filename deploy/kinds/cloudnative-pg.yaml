# Hibernation keeps the volumes. Its scale subresource cannot go to zero, and would delete them.
- group: postgresql.cnpg.io
  version: v1
  kind: Cluster
  plural: clusters
  sleep: { pointer: /metadata/annotations/cnpg.io~1hibernation, value: 'on' }
  ready:
    condition: Ready
    # The condition is false in every phase but the healthy one. In these, the instances serve.
    despite:
      - pointer: /status/phase
        values:
          - Cluster upgrade delayed
          - Waiting for user action
          - Cluster has incomplete or invalid image catalog
          - Cluster cannot proceed to reconciliation due to an unknown plugin being required
          - Cluster cannot proceed to reconciliation due to an error while interacting with plugins
  pods:
    matchLabels:
      cnpg.io/podRole: instance
      cnpg.io/cluster: '{{name}}'
  operations:
    - type: backup
      objects: { kind: Backup, plural: backups, nameAt: /spec/cluster/name }
      until:
        - pointer: /status/phase
          values:
            [completed, failed, walArchivingFailing, invalid backup definition]
    # A restore makes a new Cluster, in this phase.
    - type: restore
      while:
        - { pointer: /status/phase, values: [Setting up primary] }
    - type: upgrade
      while:
        - pointer: /status/phase
          values:
            - Upgrading cluster
            - Upgrading Postgres major version
            - Online upgrade in progress
  backups:
    - objects:
        kind: ScheduledBackup
        plural: scheduledbackups
        nameAt: /spec/cluster/name
      schedule: /spec/schedule
      dialect: secondsFirst
      nextRun: /status/nextScheduleTime
      unless:
        - { pointer: /spec/suspend, values: [true] }
