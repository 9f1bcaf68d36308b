apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: managedworkloads.napwake.dev
  annotations:
    helm.sh/resource-policy: keep
    argocd.argoproj.io/sync-options: Delete=false,Prune=false
spec:
  group: napwake.dev
  scope: Namespaced
  names:
    kind: ManagedWorkload
    plural: managedworkloads
    singular: managedworkload
    shortNames: [mwl]
  versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources:
        status: {}
      additionalPrinterColumns:
        - { name: Kind, type: string, jsonPath: .spec.target.kind }
        - { name: Target, type: string, jsonPath: .spec.target.name }
        - { name: Phase, type: string, jsonPath: .status.phase }
        - {
            name: Paused from,
            type: integer,
            jsonPath: .status.pause.previousReplicas,
          }
        - {
            name: Scaled up by,
            type: string,
            jsonPath: .status.lastScaledUp.fieldManager,
          }
        - { name: Conflict, type: string, jsonPath: .status.conflict.tool }
        - {
            name: Message,
            type: string,
            jsonPath: .status.message,
            priority: 1,
          }
        - { name: Age, type: date, jsonPath: .metadata.creationTimestamp }
      schema:
        openAPIV3Schema:
          description: A workload that Napwake pauses and wakes. Deleting it wakes the workload.
          type: object
          required: [spec]
          properties:
            spec:
              type: object
              required: [target]
              properties:
                target:
                  description: 'The workload to pause and wake, which must be in the same namespace.'
                  type: object
                  required: [kind, name]
                  x-kubernetes-validations:
                    # Otherwise one workload's recorded count could be given to another.
                    - rule: self == oldSelf
                      message: The target cannot change. Create another ManagedWorkload.
                  properties:
                    kind:
                      description: Deployment, StatefulSet, Rollout, CronJob, DaemonSet, or a kind that a WorkloadKind defines.
                      type: string
                      pattern: '^[A-Za-z][A-Za-z0-9]{0,31}$'
                    name: { type: string, minLength: 1, maxLength: 253 }
                dryRun:
                  description: Napwake only reports what it would pause, and changes nothing. Turning it on wakes a paused workload.
                  type: boolean
                idleAfter:
                  description: How long it must be unused before it is paused, such as 90m. With auto, Napwake learns when it is used. With never, it is paused only by hand.
                  type: string
                coldStartCost:
                  description: With idleAfter auto, how much unused time awake you accept to spare somebody one wait for a wake, such as 8h.
                  type: string
                cpuThreshold:
                  description: CPU use above this counts as being in use. It is auto, a percentage of requests, or an amount such as 50m.
                  x-kubernetes-int-or-string: true
                awakeHours:
                  {
                    type: string,
                    description: 'When it is always awake, such as Mon-Fri 08:00-19:00 Europe/Berlin.',
                  }
                offHours:
                  {
                    type: string,
                    description: 'What happens outside awakeHours. With idle it sleeps once it is unused, and with sleep it sleeps when they end.',
                  }
                daysOff:
                  type: string
                  description: Dates on which awakeHours do not apply, such as 2030-12-24..2031-01-02.
                lastActivity:
                  {
                    type: string,
                    description: 'The time at which it was last used, in RFC 3339 format. Set it to report use that Napwake cannot see.',
                  }
                activeUntil:
                  {
                    type: string,
                    description: An RFC 3339 time until which it stays awake.,
                  }
                dependsOn:
                  {
                    type: string,
                    description: 'The workloads that it needs, separated by commas. They wake with it, and stay awake while it runs.',
                  }
                inferDependencies:
                  description: 'Whether the Services that its configuration names count as dependencies.'
                  type: boolean
                ignoreDependencies:
                  description: Dependencies found in its configuration that should not count, separated by commas.
                  type: string
                together:
                  description: It sleeps and wakes with the others in its namespace that also set this to true.
                  type: boolean
                owner:
                  description: The Backstage users or groups that own it if no catalog entity does, as entity refs separated by commas.
                  type: string
                abandonedAfter:
                  description: Once nothing in its namespace has been used for this long, its awakeHours no longer wake it. Set never to turn that off.
                  type: string
                robots:
                  description: Callers whose requests do not wake it, such as monitors, one on each line.
                  type: string
                wake:
                  {
                    type: string,
                    description: 'With request, any request to its Service wakes it. With ask, a visitor must press a button first. Both need the doorman, which receives requests for sleeping services.',
                  }
                data:
                  type: string
                  description: 'With keep, Napwake protects data that is not on a persistent volume. With disposable, a pause may delete it.'
                ownedMode:
                  {
                    type: boolean,
                    description: 'Whether Napwake scales it by server-side apply, as the field manager napwake, which Argo CD can be told to ignore.',
                  }
                sleepMode:
                  type: string
                  description: How it is paused. scale lowers its replica count, shrink lowers the resource requests of its running pods, and auto shrinks it only if a GitOps tool would scale it back up or stopping it would lose data.
                sleepReplicas:
                  description: How many replicas keep running while it is asleep. The default is 0.
                  x-kubernetes-int-or-string: true
                shrinkTo:
                  type: string
                  description: With sleepMode shrink, the resource requests of its pods while it is asleep, such as cpu=10m.
            status:
              type: object
              # It has one writer, and tracking an owner for each field would slow every write.
              x-kubernetes-map-type: atomic
              properties:
                phase:
                  {
                    type: string,
                    enum: [Running, Idle, Pausing, Paused, Resuming],
                  }
                message:
                  {
                    type: string,
                    description: 'Its current state, and what happens next.',
                  }
                pause:
                  description: The current pause, with what is needed to wake the workload.
                  type: object
                  required: [previousReplicas, pausedAt]
                  properties:
                    previousReplicas: { type: integer, minimum: 1 }
                    pausedAt: { type: string, format: date-time }
                    reason: { type: string }
                    requestedBy: { type: string }
                    scaledObject: { type: string }
                    usersPin: { type: string }
                    despiteUse: { type: boolean }
                    until: { type: string, format: date-time }
                    way:
                      description: "What a wake needs besides the replica count, if the pause left some replicas running, shrank the pods or set an operator's field."
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    requested:
                      description: 'For a custom resource, the resource requests of its pods before the pause, in cores and bytes.'
                      type: object
                      properties:
                        cpu: { type: number }
                        memory: { type: number }
                    freed:
                      description: 'The resource requests that the pause has freed so far, in cores and bytes.'
                      type: object
                      properties:
                        cpu: { type: number }
                        memory: { type: number }
                        since: { type: string, format: date-time }
                    podsLeft:
                      description: 'The pods that are still there, although the pause should have removed them by now.'
                      type: integer
                    podsReplaced:
                      description: The shrunk pods that have been replaced during this pause.
                      type: integer
                pauseIntent:
                  description: 'A pause that somebody asked for, which Napwake remembers after the workload is running again.'
                  type: object
                  properties:
                    by: { type: string }
                    until:
                      description: 'The workload is woken at this time, even if something else has paused it since.'
                      type: string
                      format: date-time
                    interruptedAt:
                      description: When a GitOps tool or a backup woke it.
                      type: string
                      format: date-time
                lastPause:
                  description: 'The last pause that has ended. Napwake keeps it because a GitOps tool may still write back the replica count that it read during that pause.'
                  type: object
                  required: [pausedAt, endedAt, replicas]
                  properties:
                    pausedAt: { type: string, format: date-time }
                    endedAt: { type: string, format: date-time }
                    replicas: { type: integer }
                    reason: { type: string }
                    way:
                      {
                        type: object,
                        x-kubernetes-preserve-unknown-fields: true,
                      }
                    echoes: { type: integer }
                    wasEchoed: { type: boolean }
                lastReplicas:
                  description: 'How many replicas it had when Napwake last saw it running.'
                  type: integer
                sync:
                  description: 'The last sync of a GitOps tool that woke it or delayed its pause.'
                  type: object
                  required: [id, since]
                  properties:
                    id: { type: string }
                    since: { type: string, format: date-time }
                release:
                  description: 'This is set while its current version has not had a ready pod yet.'
                  type: object
                  required: [since]
                  properties:
                    since: { type: string, format: date-time }
                    inSleep: { type: boolean }
                markers:
                  description: "Napwake's labels and annotations that somebody set by hand, kept here in case a GitOps tool removes them."
                  type: array
                  items:
                    type: object
                    required: [carrier, field, key, value, tool, state]
                    properties:
                      carrier: { type: string }
                      field: { type: string }
                      key: { type: string }
                      value: { type: string }
                      tool: { type: string }
                      state: { type: string }
                      appliedAt: { type: string }
                      takenAt: { type: string, format: date-time }
                rhythm:
                  description: 'The record of use from which idle-after auto learns. If it is lost, Napwake starts learning again.'
                  type: object
                  required: [since, from, used]
                  properties:
                    since: { type: string, format: date-time }
                    from: { type: string, format: date-time }
                    used:
                      description: 'One bit for each half hour since `from`, which is set if the workload was used then. It is written in hex, with the lowest bit first.'
                      type: string
                      maxLength: 1024
                      pattern: '^[0-9a-f]*$'
                    startSeconds: { type: integer }
                    isSample: { type: boolean }
                shrunkPods:
                  description: "The resource requests and limits of each pod before it was shrunk, as JSON, by the pod's uid."
                  type: object
                  additionalProperties: { type: string }
                definition:
                  description: 'A copy of the WorkloadKind of a custom resource, so that the resource can be woken even if that is deleted.'
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                waking:
                  description: 'A wake that has begun, but has not scaled the workload up yet.'
                  type: object
                  required: [reason, why, since]
                  properties:
                    reason: { type: string }
                    why: { type: string }
                    fact:
                      {
                        type: object,
                        x-kubernetes-preserve-unknown-fields: true,
                      }
                    requestedBy: { type: string }
                    since: { type: string, format: date-time }
                    waitingFor: { type: string }
                    visitor:
                      description: 'The caller whose request the doorman received.'
                      type: object
                      properties:
                        address: { type: string }
                        forwardedFor: { type: string }
                        agent: { type: string }
                        path: { type: string }
                    service: { type: string }
                awakeUntil:
                  type: object
                  required: [time]
                  properties:
                    time: { type: string, format: date-time }
                    thenPause: { type: boolean }
                    asked:
                      description: 'The people who asked to keep it awake, each with the time at which their request ends.'
                      type: array
                      items:
                        type: object
                        required: [until]
                        properties:
                          by: { type: string }
                          until: { type: string, format: date-time }
                activity:
                  description: 'The last use that Napwake did not learn from a signal, such as a deploy.'
                  type: object
                  required: [time, reason]
                  properties:
                    time: { type: string, format: date-time }
                    reason: { type: string }
                    isDelay: { type: boolean }
                idleCpu:
                  description: 'How much CPU this version uses when it is idle, as learned by cpu-threshold auto. It is written at most once an hour.'
                  type: object
                  required: [level, noise, template, time]
                  properties:
                    level:
                      {
                        type: number,
                        description: The cores that its busiest pod uses while nobody uses it.,
                      }
                    noise: { type: number }
                    template: { type: string }
                    time: { type: string, format: date-time }
                signals:
                  description: 'The signals that Napwake read to tell whether it was in use.'
                  type: array
                  items:
                    type: object
                    required: [name]
                    properties:
                      name: { type: string }
                      blind:
                        {
                          type: string,
                          description: 'Why this signal cannot measure the workload.',
                        }
                unusedSince:
                  description: 'The last time at which it was used, or at which Napwake could not rule that out. It may be up to six hours out of date.'
                  type: string
                  format: date-time
                past:
                  description: 'A short history of the times that it has slept.'
                  type: object
                  required: [since]
                  properties:
                    since: { type: string, format: date-time }
                    days:
                      description: 'For each day of the last week, the seconds that it slept, and the seconds that it would have slept without dry-run.'
                      type: array
                      items:
                        type: object
                        required: [date, asleep, dryRun]
                        properties:
                          date: { type: string }
                          asleep: { type: integer }
                          dryRun: { type: integer }
                    met:
                      description: 'The times at which somebody would have found it asleep, without dry-run.'
                      type: array
                      items: { type: string, format: date-time }
                    sleeps:
                      type: array
                      items:
                        type: object
                        required: [from, until, message]
                        properties:
                          from: { type: string, format: date-time }
                          until: { type: string, format: date-time }
                          message: { type: string }
                          dryRun: { type: boolean }
                seen:
                  description: 'What Napwake last saw of the workload. A change in any of these counts as use.'
                  type: object
                  required: [template]
                  properties:
                    template: { type: string }
                    lastActivity: { type: string }
                    activeUntil: { type: string }
                readyToPause:
                  {
                    type: boolean,
                    description: 'Whether it is awake only because of other workloads that need it and that it needs in turn.',
                  }
                dryRun:
                  description: 'The pauses that Napwake would have made without dry-run.'
                  type: object
                  required: [pauses, secondsAsleep]
                  properties:
                    pauses: { type: integer }
                    secondsAsleep: { type: integer }
                    asleepSince: { type: string, format: date-time }
                    pausesInUse: { type: integer }
                    metUse: { type: string }
                nextPause:
                  type: object
                  required: [time, reason]
                  properties:
                    time: { type: string, format: date-time }
                    reason: { type: string }
                    quietSince: { type: string, format: date-time }
                lastScaledUp:
                  description: The last scale-up from zero by something other than Napwake.
                  type: object
                  required: [time, replicas, fieldManager]
                  properties:
                    time: { type: string, format: date-time }
                    replicas: { type: integer }
                    fieldManager:
                      {
                        type: string,
                        description: 'The field manager that owned spec.replicas after the scale-up, or unknown.',
                      }
                lastWake:
                  description: 'The last time that Napwake woke it.'
                  type: object
                  required: [time, replicas, reason]
                  properties:
                    time: { type: string, format: date-time }
                    replicas: { type: integer }
                    reason: { type: string }
                    requestedBy: { type: string }
                    service:
                      {
                        type: string,
                        description: 'The Service at which the doorman received the request that woke it.',
                      }
                    visitor:
                      description: 'The caller whose request the doorman received.'
                      type: object
                      properties:
                        address: { type: string }
                        forwardedFor: { type: string }
                        agent: { type: string }
                        path: { type: string }
                    waitedSeconds: { type: number }
                wrongPauses:
                  description: 'The automatic pauses that a request ended within minutes. Each one doubles the time that Napwake waits before the next pause.'
                  type: object
                  required: [count, time, idleAfter]
                  properties:
                    count: { type: integer }
                    time: { type: string, format: date-time }
                    idleAfter: { type: string }
                conflict:
                  description: The last time that a GitOps tool scaled it back up after a pause. It is cleared once the workload stays asleep.
                  type: object
                  required: [tool, time]
                  properties:
                    tool: { type: string }
                    time: { type: string, format: date-time }
                    deployMark: { type: string }
                    despiteFix:
                      type: object
                      properties:
                        explanation: { type: string }
                undoneBy:
                  description: 'The field manager that last undid a pause. If it does so again, Napwake reports a conflict.'
                  type: string
                evidence:
                  description: 'The field managers that owned spec.replicas before the pause. Kubernetes forgets them when the workload is scaled to zero.'
                  type: object
                  required: [gitReplicas]
                  properties:
                    gitReplicas: { type: string }
                    replicasOwner: { type: string }
                    toolAppliedAt: { type: string }
                    survivedApply: { type: boolean }
                    heldSeconds: { type: integer }
                    deployMark: { type: string }
                    toolRuns: { type: boolean }
                    probed: { type: boolean }
                answers:
                  description: "Napwake's answers to the last pause request and the last wake request. The answer to an earlier request stays for as long as that request's annotation does."
                  type: object
                  additionalProperties:
                    type: object
                    required: [request, outcome, message, time]
                    properties:
                      request: { type: string }
                      outcome: { type: string }
                      message: { type: string }
                      fact:
                        {
                          type: object,
                          x-kubernetes-preserve-unknown-fields: true,
                        }
                      warning: { type: string }
                      time: { type: string, format: date-time }
                entities:
                  description: 'The catalog entities that the workload belongs to.'
                  type: array
                  items: { type: string }
                needs:
                  description: The workloads that it needs, so that they still wake with it while the catalog cannot be read.
                  type: array
                  items:
                    type: object
                    required: [cluster, namespace, kind, name]
                    properties:
                      cluster: { type: string }
                      namespace: { type: string }
                      kind: { type: string }
                      name: { type: string }
                settings:
                  description: The settings that are not at their default, each with its source.
                  type: array
                  items:
                    type: object
                    required: [name, value, source]
                    properties:
                      name: { type: string }
                      value: { type: string }
                      source:
                        type: object
                        required: [kind]
                        properties:
                          kind: { type: string }
                          name: { type: string }
                          file: { type: string }
                observed:
                  description: 'What the workload looked like when this status was written.'
                  type: object
                  required: [uid, generation]
                  properties:
                    uid: { type: string }
                    generation: { type: integer }
                    newerThan: { type: string }
                lastChange:
                  description: 'The events of the last change. They are kept so that each is sent once, even if the backend restarts.'
                  type: object
                  required: [id, time, events]
                  properties:
                    id: { type: integer }
                    time: { type: string, format: date-time }
                    events:
                      type: array
                      items:
                        type: object
                        required: [type, reason, message]
                        properties:
                          type: { type: string }
                          reason: { type: string }
                          message: { type: string }
                          fact:
                            {
                              type: object,
                              x-kubernetes-preserve-unknown-fields: true,
                            }
                conditions:
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [type]
                  items:
                    type: object
                    required:
                      [type, status, reason, message, lastTransitionTime]
                    properties:
                      type: { type: string }
                      status: { type: string }
                      reason: { type: string }
                      message: { type: string }
                      fact:
                        {
                          type: object,
                          x-kubernetes-preserve-unknown-fields: true,
                        }
                      lastTransitionTime: { type: string, format: date-time }
