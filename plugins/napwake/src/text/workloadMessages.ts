/** What the tab says of one workload. */
export const WORKLOAD_MESSAGES = {
  workload: {
    lastWokenBy: 'Last woken by',
    nobodySoFar: 'Nobody so far',
    lastSeen: 'When last seen, {{time}}, its state was: {{state}}',
    wakeAsked: 'Napwake is asking the cluster to wake it.',
    cost: 'Monthly cost if always on',
    scaledTo_one: 'Scaled to {{count}} replica, {{time}}.',
    scaledTo_other: 'Scaled to {{count}} replicas, {{time}}.',
    isFieldManager: 'Kubernetes recorded this name as the field manager.',
    namelessScalers:
      'Kubernetes records no name for kubectl scale, an HPA or KEDA.',
    and: ' and ',
    replicasWereSet: 'Its replica count was set by {{owners}}.',
    callerWaited: 'The caller waited {{waitedSeconds}} seconds.',
    cluster: 'Cluster',
    state: 'State',
    schedule: 'Schedule',
    switch: 'Run by an operator',
    shrunk: 'Its pods keep running, with lower resource requests.',
    resources: '{{cpu}} CPU cores and {{memory}} GiB of memory',
    freed: 'This pause frees {{resources}}.',
    wouldFree: 'A pause would free {{resources}}.',
    sleepsAt_one: 'While asleep, it keeps {{count}} replica running.',
    sleepsAt_other: 'While asleep, it keeps {{count}} replicas running.',
    parts: 'What its operator runs',
    partsNote:
      'To pause these, Napwake asks their operator. It never scales them itself.',
    shrinkUntilFixed: 'Shrink until Git is fixed',
    shrinkOffer:
      'If the fix has to wait, Napwake can meanwhile lower the resource requests of its pods instead of scaling it down.',
    confirmShrink: 'Shrink {{name}} until Git is fixed?',
    shrinkConsequence:
      'From its next pause on, Napwake keeps its pods running and lowers their resource requests. The replica count does not change, so your GitOps tool sees no drift. Once the fix is deployed, Napwake scales it down again.',
    stopShrinking: 'Stop shrinking',
    confirmStopShrinking: 'Stop shrinking {{name}}?',
    stopShrinkingConsequence:
      'Its next pause follows its own settings again. If it is shrunk now, it stays so until it is woken.',
    shrinksUntilFixed:
      'Until the fix is deployed, a pause lowers its resource requests instead of scaling it down.',
    shrinksNextTime:
      'It is scaled down now, so its GitOps tool can still wake it. Shrinking starts with its next pause.',
    shrinkNotNeeded:
      'The fix is in place, so Napwake scales it down again. Shrinking is no longer needed.',
    replacePod: 'Replace {{pod}}',
    confirmReplace: 'Replace the pod {{pod}}?',
    replaceConsequence:
      'Napwake evicts the pod, if its disruption budget allows that. A new pod starts with the full resource requests once the cluster has room for it. Until then, the workload has one pod fewer.',
    runs: 'Running',
    suspended: 'Suspended',
    replicas: 'Replicas',
    pausedFrom: 'Scaled down from {{previousReplicas}}.',
    ready: '{{readyReplicas}} ready',
    none: 'No GitOps tool',
    fieldOwners: 'Field owners',
    fieldOwnersNote:
      'Kubernetes records which program last set each field of a workload, and calls it the field manager. Napwake uses this to tell whether a GitOps tool will undo a pause.',
    fields: 'Field',
    fieldManager: 'Field manager',
    which: 'What that is',
    of: 'Applies to',
    noManagerOwns:
      'No field manager owns the replica count. That is normal after a pause, and when no manifest sets it.',
    steps: 'Steps',
    done: 'Done:',
    missing: 'To do:',
    fix: 'the fix',
    advice: 'the advised change',
    where: 'Where:',
    byHand: 'Make the change by hand instead',
    mergeIntoWhat:
      'To make the change by hand, merge this example into what is there. A pull request from Napwake is fitted to your files, and shows its own diff first.',
    sideEffects: 'What else this changes',
    ifNotInGit:
      'If that object is not kept in Git, this command makes the change in the cluster:',
    command: 'the command',
    waysToFix: 'Ways to fix it',
    recommended: '{{title}} (recommended)',
    whyRecommended: {
      keepsCount:
        'Any one of these fixes will do. Napwake recommends the first, because it leaves the replica count in Git, so the workload keeps its size when the fix is deployed.',
      narrowest:
        'Any one of these fixes will do. Napwake recommends the first, because it needs no change to the configuration that all apps share, and leaves the replica count in Git.',
      removesLine:
        'Any one of these fixes will do. Napwake recommends the first, because it is the smallest change: it takes the field out of the manifest.',
      patches:
        'Any one of these fixes will do. Napwake recommends the first, because it also works for a chart or a manifest that you cannot edit.',
    },
    history: 'the history',
    historyLabel: 'History',
    noHistory: 'Napwake has recorded nothing for this workload yet.',
    when: 'When',
    what: 'Event',
    why: 'Details',
    noValue: 'none',
    settings: 'Settings',
    settingsNote:
      'To change a setting, add it as an annotation to the catalog entity or to the workload, for example napwake.dev/idle-after: 30m.',
    setBy: '(from {{source}})',
    gitopsConflict: 'GitOps conflict',
    whyHappens: 'Why this happens',
    tugOfWar: 'An autoscaler and Git keep overwriting the replica count',
    endDryRun: 'End dry-run with a pull request',
    endDryRunWarning:
      'Once this change is deployed, Napwake really pauses {{name}}. If it is idle at that moment, or outside its awake hours, it can be paused at once.',
    makePausesHold: 'Stop {{tool}} from waking it',
    whyPausesHold: 'Why {{tool}} lets it sleep',
    someTool: 'GitOps',
    optWholeNamespace: 'Opt in the whole namespace',
    optWholeNamespaceNote:
      'With this label, Napwake manages the workloads of {{namespace}} without an opt-in for each.',
    namespaceLabel: "the namespace's label",
    conflictWith: 'Scaled back up by {{toolName}}',
    select: 'Select {{workload}}',
    selectAll: 'Select all on this page',
    workload: 'Workload',
    workloads: 'Workloads',
  },
  suggestions: {
    title: 'Dependencies',
    what: 'the dependencies',
    intro:
      'It needs these workloads. They wake with it, and stay awake while it is in use:',
    more: 'Its configuration also names these workloads, but they do not wake with it:',
    toDrop:
      'If it does not need one that Napwake found in its configuration, name that in the annotation napwake.dev/ignore-dependencies.',
    origin: {
      catalog: "The catalog's dependsOn names it.",
      'depends-on': 'The setting depends-on names it.',
      together: 'The workloads of this namespace sleep and wake together.',
      remembered:
        'It was a dependency when Napwake could last read all of its sources.',
    },
    why: 'Napwake found the Service {{service}} in {{where}}.',
    none: 'Napwake found no other workload that this one needs. It looked at the catalog, and at environment variables, arguments and ConfigMaps. It never reads Secrets.',
    toDeclare:
      'To wake them with it, add this to the workload or to its catalog entity:',
    lines: 'the dependencies',
    unread:
      "Napwake is not allowed to read the ConfigMaps {{names}}, so it may have missed a dependency. An admin can allow that with the chart's read.configMaps.",
  },
  use: {
    title: 'How Napwake knows that it is in use',
    what: 'the last day of CPU usage',
    sees: '{{name}}: Napwake can measure this for the workload.',
    blind: '{{name}}: Napwake cannot measure this for the workload. {{why}}',
    notAsked: 'Napwake has not measured its use yet.',
    learning:
      'Napwake is still learning how much CPU this version uses when it is idle. That takes about 20 minutes awake.',
    noisy:
      'Its CPU usage varies too much when it is idle for Napwake to tell light use from noise.',
    'steady-load':
      'It uses about {{level}} of CPU all the time. That may be real work, so Napwake does not treat it as idle. If it is idle, set cpu-threshold to a higher amount.',
    learned:
      'Its busiest pod uses about {{level}} of CPU when it is idle. Two minutes above {{rise}} count as use.',
    set: 'Its cpu-threshold is a fixed value, so Napwake may miss light use. Set it to auto, and Napwake learns how much CPU it uses when idle.',
    burst: 'Any reading above {{burst}} counts as use.',
    unit: '1000m is one CPU core.',
    empty:
      'The chart appears once the workload has been awake for ten minutes.',
    chart:
      'CPU usage in the last day. Napwake saw use in {{used}} of {{all}} ten-minute periods.',
    legend:
      'Each bar is the average of ten minutes, on a logarithmic scale up to {{top}}. A dot marks a period in which Napwake saw use.',
    levelLegend: 'The dashed line is its usage when idle.',
    dayAgo: '24 hours ago',
    now: 'Now',
  },
  robots: {
    woken: 'It was last woken by a request. {{visitor}}',
    make: 'Stop this caller from waking it',
    undo: 'Let this caller wake it again',
    isRobot: 'Requests from this caller no longer wake it.',
  },
} as const;
