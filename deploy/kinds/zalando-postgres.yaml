# The operator's min_instances must allow zero.
# Its status tells how the operator's last update went, so the pods alone say when it is ready.
- group: acid.zalan.do
  version: v1
  kind: postgresql
  plural: postgresqls
  sleep: { pointer: /spec/numberOfInstances, value: 0 }
  pods:
    matchLabels:
      application: spilo
      cluster-name: '{{name}}'
  operations:
    - type: backup
      objects:
        group: batch
        version: v1
        kind: CronJob
        plural: cronjobs
        nameAt: /metadata/labels/cluster-name
        matchLabels: { application: spilo-logical-backup }
      while:
        - { pointer: /status/active/0 }
    # A clone is restored while it is created, and a major upgrade is part of an update.
    - type: upgrade
      while:
        - {
            pointer: /status/PostgresClusterStatus,
            values: [Creating, Updating],
          }
  backups:
    - schedule: /spec/logicalBackupSchedule
      default: 30 00 * * *
      when:
        - { pointer: /spec/enableLogicalBackup, values: [true] }
    # The operator's own configuration may have another default, which only its CronJob shows.
    - schedule: /spec/schedule
      timeZone: /spec/timeZone
      objects:
        group: batch
        version: v1
        kind: CronJob
        plural: cronjobs
        nameAt: /metadata/labels/cluster-name
        matchLabels: { application: spilo-logical-backup }
      unless:
        - { pointer: /spec/suspend, values: [true] }
