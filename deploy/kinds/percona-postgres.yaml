# The operator shuts the members down in order.
- group: pgv2.percona.com
  version: v2
  kind: PerconaPGCluster
  plural: perconapgclusters
  sleep: { pointer: /spec/pause, value: true }
  ready: { pointer: /status/state, value: ready }
  pods:
    matchLabels:
      postgres-operator.crunchydata.com/cluster: '{{name}}'
  operations:
    - type: upgrade
      objects:
        kind: PerconaPGUpgrade
        plural: perconapgupgrades
        nameAt: /spec/postgresClusterName
      until:
        - { condition: Succeeded }
        - condition: Progressing
          values:
            [PGUpgradeInvalid, PGUpgradeInvalidForCluster, PGUpgradeResolved]
      usesSwitch: true
      failed:
        - { condition: Succeeded, values: [PGUpgradeFailed] }
    - type: restore
      objects:
        kind: PerconaPGRestore
        plural: perconapgrestores
        nameAt: /spec/pgCluster
      until:
        - { pointer: /status/state, values: [Succeeded, Failed] }
    - type: backup
      objects:
        kind: PerconaPGBackup
        plural: perconapgbackups
        nameAt: /spec/pgCluster
      until:
        - { pointer: /status/state, values: [Succeeded, Failed] }
  backups:
    - schedule: /spec/backups/pgbackrest/repos/*/schedules/*
      unless:
        - { pointer: /spec/backups/enabled, values: [false] }
    - schedule: /spec/backups/volumeSnapshots/schedule
