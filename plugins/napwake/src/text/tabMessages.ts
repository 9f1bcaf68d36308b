/** What the tab says of an entity as a whole. */
export const TAB_MESSAGES = {
  intro: {
    what: 'Napwake saves resources by pausing workloads while nobody uses them, and wakes them when they are needed.',
    none: 'It does not pause {{name}}.',
    unknown: 'It cannot see every cluster just now.',
    all: 'It does that for {{name}} in {{namespaces}}.',
    dryRun:
      'For {{name}} it is in dry-run: it reports what it would pause, and changes nothing.',
    some: 'It does that for {{name}} in {{namespaces}}, where some workloads are still in dry-run.',
    moreNamespaces_one: '{{count}} more namespace',
    moreNamespaces_other: '{{count}} more namespaces',
  },
  nextStep: 'Next step:',
  step: {
    failed: 'Find out why {{workload}} does not start',
    dropped: 'Check the replica count of {{workload}}',
    fix: 'Stop {{tool}} from waking {{workload}}',
    unsure: 'Make sure that {{tool}} does not wake {{workload}}',
    warning: 'Read the warning about {{workload}}',
    dryRun: 'Review the dry-run of {{workload}}, and end it when you are ready',
  },
  moreSteps_one: '{{count}} more workload needs attention.',
  moreSteps_other: '{{count}} more workloads need attention.',
  wakeCancelsRetry:
    'Napwake will try to pause {{name}} again. To cancel that, press Wake.',
  previews: 'Previews',
  previewsNote:
    'Each preview environment has its own switch. The buttons at the top do not affect them.',
  previewDetails: 'Show the workloads of {{namespace}}',
  onlySelected: {
    title: 'Read-only workloads',
    why: "This entity's label selector matches these workloads, but they have no label that names this entity. So you cannot pause, wake or configure them from here.",
    workload: 'Workload',
    note: 'Note',
    notManaged: 'Napwake does not manage it.',
    managedElsewhere: 'Napwake manages it, but not for this entity.',
    howTo:
      'If a workload belongs to this entity, add this label to its manifest:',
    label: 'the label',
    otherWays:
      'You can also give the workload or its Namespace the label napwake.dev/managed=true, or ask an admin to add the namespace to napwake.catalog.selectorsIn.',
  },
  workloadIn: '{{name}} in {{namespace}}',
  lastWoken: 'The last to wake was {{name}}, {{time}}. Woken by: {{by}}.',
  noneWoken: 'None of these workloads has been woken yet.',
  nothingToDo: 'Nothing needs your attention.',
  toDoUnknown:
    'Nothing needs your attention in the clusters that Napwake can see.',
  lastHeard:
    'It last answered {{time}}. Napwake cannot tell what its workloads are doing now, and cannot pause or wake them.',
  costAwake: '{{cost}} a month if always on',
  isAwake: '{{name}} is awake',
  wakeTheRest_one: 'Wake the {{count}} that is asleep',
  wakeTheRest_other: 'Wake the {{count}} that are asleep',
  wouldSave:
    'If nobody uses it at night or at weekends, pausing it would free about {{saving}} a month.',
  wouldSaveBasis:
    'Its resource requests come to {{cost}} a month, and this estimate assumes use on weekdays from 08:00 to 19:00. The lines below set no such hours: unless other settings apply, Napwake pauses a workload whenever it has been unused for an hour.',
  wouldSaveAfterFix:
    'Its GitOps tool would scale it back up, so it also needs the fix that is shown further down.',
  savingUnknown:
    'Napwake cannot estimate the savings until it has found the workloads.',
  savesNothing:
    'It has no running workload that Napwake may pause, so there is nothing to save at the moment.',
  howToAddCluster:
    'Ask an admin to add one to app-config, under kubernetes.clusterLocatorMethods or napwake.clusters.',
  noClusters: 'Napwake is not connected to any cluster',
  unknownCluster: 'Napwake is not connected to the cluster {{name}}',
  unknownClusterHelp:
    "This entity's annotation backstage.io/kubernetes-cluster names that cluster, so its workloads cannot be shown. Check the spelling, or ask an admin to add the cluster.",
  workloadsAreMissing: 'Workloads in that cluster may be missing here.',
  environment: '{{namespace}} in {{cluster}}',
  cluster: 'Cluster {{cluster}}',
  readOnly: 'read-only for Napwake',
  workloads: 'the workloads',
  noneSystemComponents:
    "Napwake found no workload for any component of this system. Each component's own Napwake tab says what to add.",
  noWorkloads: 'No workloads',
  notOnboarded: 'Next step: opt in to Napwake',
  catalogInfoYaml: 'its catalog-info.yaml',
  howToOptIn:
    'To opt in, add these lines to {{file}}. They start with a dry-run, in which Napwake measures what it would really save, and changes nothing.',
  annotations: 'the annotations',
  noMatchingWorkloads: 'No matching workloads',
  or: ' or ',
  anyNamespace: 'any namespace',
  anyClusterAnswered: 'any cluster that answered',
  noMatch:
    'No workload has labels that match {{selector}} in {{namespaces}} of {{cluster}}.',
  labelledOnPods:
    "The {{workload}} has those labels on its pod template only. Add them to the {{kind}}'s own {{code}} too.",
  unreadableAnnotation: 'Napwake cannot read an annotation of this entity',
  correct: 'Correct it in {{file}}.',
} as const;
