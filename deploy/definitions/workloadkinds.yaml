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
                      description: 'The value that stops the resource, which is text, a number, true or false. A wake puts back the value that was there before.'
                      x-kubernetes-preserve-unknown-fields: true
                ready:
                  description: 'How to tell that the operator considers the resource ready. Its pods must be ready too.'
                  type: object
                  properties:
                    condition: { type: string }
                    pointer: { type: string }
                    value: { x-kubernetes-preserve-unknown-fields: true }
                    despite:
                      description: 'While one of these is true, the resource counts as ready as soon as its pods are.'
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
                  description: "How to find the resource's pods. Without this, the selector of the scale subresource is used."
                  type: object
                  required: [matchLabels]
                  properties:
                    matchLabels:
                      description: 'The labels of its pods. In a value, {{name}} stands for the name of the resource.'
                      type: object
                      additionalProperties: { type: string }
                stateful:
                  description: 'Whether the resource stores data. If so, it is not paused while one of its StatefulSets has no persistent volume.'
                  type: boolean
                statelessMembers:
                  description: Members that hold no data, such as proxies. Each key is a label, with the values that it has on them.
                  type: object
                  additionalProperties: { type: array, items: { type: string } }
                operations:
                  description: "The operator's tasks, such as a backup or an upgrade, during which Napwake does not pause the resource."
                  type: array
                  items:
                    type: object
                    required: [type]
                    properties:
                      type: { type: string, enum: [backup, restore, upgrade] }
                      objects:
                        description: 'The kind of object that describes this, which is in the same namespace and names the resource. Without this, Napwake reads the resource itself.'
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
                        description: 'The task is running only while one of these is true.'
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
                        description: 'The task has ended once one of these is true.'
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
                        description: 'Whether the operator stops the resource for this task and starts it again by itself. If so, a wake waits for the task.'
                        type: boolean
                      failed:
                        description: 'If one of these is true, the task has failed, and the resource is not safe to start.'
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
                  description: 'Where to find the schedules of its backups. Napwake wakes the resource for each backup.'
                  type: array
                  items:
                    type: object
                    required: [schedule]
                    properties:
                      objects:
                        description: 'The kind of object that describes this, which is in the same namespace and names the resource. Without this, Napwake reads the resource itself.'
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
                        description: 'The schedule that the operator uses if none is set.'
                        type: string
                      dialect: { type: string, enum: [standard, secondsFirst] }
                      timeZone:
                        description: A JSON pointer to the time zone. Without one, it is UTC.
                        type: string
                      nextRun:
                        description: A JSON pointer to the time at which the operator plans the next run.
                        type: string
                      when:
                        description: 'A schedule counts only if all of these are true.'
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
                        description: 'A schedule does not count if one of these is true.'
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
                  description: 'Whether the resource runs on a schedule and answers no requests. If so, it sleeps together with the rest of its component, as a CronJob does.'
                  type: boolean
            status:
              type: object
              properties:
                scale:
                  description: 'The scale subresource as the CRD defines it. It is copied here for users of the CLI who may not read CRDs.'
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
