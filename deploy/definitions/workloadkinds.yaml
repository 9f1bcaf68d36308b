apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: workloadkinds.napwake.dev
  annotations:
    helm.sh/resource-policy: keep
    argocd.argoproj.io/sync-options: Delete=false,Prune=false
spec:
  group: napwake.dev
  scope: Cluster
  names:
    kind: WorkloadKind
    plural: workloadkinds
    singular: workloadkind
  versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources:
        status: {}
      additionalPrinterColumns:
        - { name: Kind, type: string, jsonPath: .spec.kind }
        - {
            name: Ready,
            type: string,
            jsonPath: '.status.conditions[0].status',
          }
        - {
            name: Message,
            type: string,
            jsonPath: '.status.conditions[0].message',
          }
      schema:
        openAPIV3Schema:
          description: Tells Napwake how to pause and wake a custom resource. Deleting it wakes the sleeping resources of that kind.
          type: object
          required: [spec]
          properties:
            spec:
              type: object
              required: [group, version, kind, plural]
              properties:
                group: { type: string }
                version: { type: string }
                kind: { type: string }
                plural: { type: string }
                sleep:
                  description: The field that tells the operator to stop the resource. Without it, the scale subresource is used.
                  type: object
                  required: [pointer, value]
                  properties:
                    pointer:
                      description: A JSON pointer to one field under /spec, or to one annotation.
                      type: string
                    value:
                      description: Text, a number, true or false. A wake puts back what was there.
                      x-kubernetes-preserve-unknown-fields: true
                ready:
                  description: When the operator calls it ready. Its pods must be ready too.
                  type: object
                  properties:
                    condition: { type: string }
                    pointer: { type: string }
                    value: { x-kubernetes-preserve-unknown-fields: true }
                    despite:
                      description: While one of these holds, the pods alone decide.
                      type: array
                      items:
                        type: object
                        properties:
                          pointer: { type: string }
                          condition: { type: string }
                          values:
                            type: array
                            items:
                              { x-kubernetes-preserve-unknown-fields: true }
                pods:
                  description: Its pods. Without this, the selector of the scale subresource is used.
                  type: object
                  required: [matchLabels]
                  properties:
                    matchLabels:
                      description: In a value, {{name}} is the name of the resource.
                      type: object
                      additionalProperties: { type: string }
                stateful:
                  description: It is not paused while one of its StatefulSets claims no volume.
                  type: boolean
                statelessMembers:
                  description: Members that hold no data, such as proxies. Each key is a label, with the values that it has on them.
                  type: object
                  additionalProperties: { type: array, items: { type: string } }
                operations:
                  description: Work of the operator during which no pause begins.
                  type: array
                  items:
                    type: object
                    required: [type]
                    properties:
                      type: { type: string, enum: [backup, restore, upgrade] }
                      objects:
                        description: Objects in the same namespace that name the resource. Without this, the resource itself is read.
                        type: object
                        required: [kind, plural, nameAt]
                        properties:
                          group: { type: string }
                          version: { type: string }
                          kind: { type: string }
                          plural: { type: string }
                          nameAt:
                            description: A JSON pointer to the name of the resource.
                            type: string
                          matchLabels:
                            type: object
                            additionalProperties: { type: string }
                      while:
                        description: It is under way only while one of these holds.
                        type: array
                        items:
                          type: object
                          properties:
                            pointer: { type: string }
                            condition: { type: string }
                            values:
                              type: array
                              items:
                                { x-kubernetes-preserve-unknown-fields: true }
                      until:
                        description: It has ended once one of these holds.
                        type: array
                        items:
                          type: object
                          properties:
                            pointer: { type: string }
                            condition: { type: string }
                            values:
                              type: array
                              items:
                                { x-kubernetes-preserve-unknown-fields: true }
                      usesSwitch:
                        description: The operator stops the resource for this work and starts it again itself, so a wake waits.
                        type: boolean
                      failed:
                        description: It has ended so that the resource is not safe to start.
                        type: array
                        items:
                          type: object
                          properties:
                            pointer: { type: string }
                            condition: { type: string }
                            values:
                              type: array
                              items:
                                { x-kubernetes-preserve-unknown-fields: true }
                backups:
                  description: The schedules of its backups, for which it is woken.
                  type: array
                  items:
                    type: object
                    required: [schedule]
                    properties:
                      objects:
                        description: Objects in the same namespace that name the resource. Without this, the resource itself is read.
                        type: object
                        required: [kind, plural, nameAt]
                        properties:
                          group: { type: string }
                          version: { type: string }
                          kind: { type: string }
                          plural: { type: string }
                          nameAt:
                            description: A JSON pointer to the name of the resource.
                            type: string
                          matchLabels:
                            type: object
                            additionalProperties: { type: string }
                      schedule:
                        description: A JSON pointer to a cron schedule. A * stands for each entry of a list or map.
                        type: string
                      default:
                        description: The schedule that the operator uses where there is none.
                        type: string
                      dialect: { type: string, enum: [standard, secondsFirst] }
                      timeZone:
                        description: A JSON pointer to the time zone. Without one, it is UTC.
                        type: string
                      nextRun:
                        description: A JSON pointer to the time at which the operator plans the next run.
                        type: string
                      when:
                        description: A schedule counts only if all of these hold.
                        type: array
                        items:
                          type: object
                          properties:
                            pointer: { type: string }
                            condition: { type: string }
                            values:
                              type: array
                              items:
                                { x-kubernetes-preserve-unknown-fields: true }
                      unless:
                        description: A schedule does not count if one of these holds.
                        type: array
                        items:
                          type: object
                          properties:
                            pointer: { type: string }
                            condition: { type: string }
                            values:
                              type: array
                              items:
                                { x-kubernetes-preserve-unknown-fields: true }
                followsComponent:
                  description: It serves nobody, and sleeps with its component as a CronJob does.
                  type: boolean
            status:
              type: object
              properties:
                scale:
                  description: From the CRD, for a user of the CLI who may not read that.
                  type: object
                  properties:
                    specReplicasPath: { type: string }
                    statusReplicasPath: { type: string }
                    labelSelectorPath: { type: string }
                conditions:
                  type: array
                  items:
                    type: object
                    required:
                      [type, status, reason, message, lastTransitionTime]
                    properties:
                      type: { type: string }
                      status: { type: string }
                      reason: { type: string }
                      message: { type: string }
                      observedGeneration: { type: integer }
                      lastTransitionTime: { type: string, format: date-time }
