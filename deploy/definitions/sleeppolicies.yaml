apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: sleeppolicies.napwake.dev
  annotations:
    helm.sh/resource-policy: keep
    argocd.argoproj.io/sync-options: Delete=false,Prune=false
spec:
  group: napwake.dev
  scope: Cluster
  names:
    kind: SleepPolicy
    plural: sleeppolicies
    singular: sleeppolicy
  versions:
    - name: v1alpha1
      served: true
      storage: true
      additionalPrinterColumns:
        - { name: Priority, type: integer, jsonPath: .spec.priority }
        - {
            name: Namespaces,
            type: string,
            jsonPath: .spec.selector.namespaces,
          }
        - {
            name: Source,
            type: string,
            jsonPath: .metadata.labels.napwake\.dev/source,
          }
        - { name: Age, type: date, jsonPath: .metadata.creationTimestamp }
      schema:
        openAPIV3Schema:
          description: Settings and freeze windows for the managed workloads that it selects. With optIn, it also opts them in.
          type: object
          required: [spec]
          properties:
            spec:
              type: object
              properties:
                priority:
                  description: If several policies select a workload, the one with the highest priority applies, and among equals the one whose name sorts first. Default 0, or the lowest for a policy without settings.
                  type: integer
                optIn:
                  description: Opts in the workloads that it selects. It never overrides an opt-out or a protection.
                  type: boolean
                selector:
                  description: Which workloads the policy applies to. Every part must match, and an empty selector selects all workloads.
                  type: object
                  properties:
                    namespaces:
                      {
                        type: array,
                        items: { type: string },
                        description: 'Namespace names, or patterns such as preview-*.',
                      }
                    namespaceLabels:
                      { type: object, additionalProperties: { type: string } }
                    matchLabels:
                      { type: object, additionalProperties: { type: string } }
                    matchExpressions:
                      type: array
                      items:
                        type: object
                        required: [key, operator]
                        properties:
                          key: { type: string }
                          operator:
                            {
                              type: string,
                              enum: [In, NotIn, Exists, DoesNotExist],
                            }
                          values: { type: array, items: { type: string } }
                settings:
                  description: The settings for the selected workloads, named as in annotations (idle-after) or in camel case (idleAfter).
                  type: object
                  # Kept whole, so that a misspelt key is reported and not dropped.
                  x-kubernetes-preserve-unknown-fields: true
                freezeWindows:
                  description: 'The periods in which Napwake pauses nothing, such as a release night. Each has either from and until, or weekly hours.'
                  type: array
                  items:
                    type: object
                    properties:
                      from: { type: string }
                      until: { type: string }
                      hours:
                        {
                          type: string,
                          description: 'Weekly hours, such as Fri 16:00-22:00 Europe/Berlin.',
                        }
                      reason: { type: string }
                emergencyStop:
                  description: While any policy has this, nothing is paused and everything is woken, in every cluster.
                  type: object
                  properties:
                    by: { type: string }
