import { VIEW_TITLES } from './viewTitles';

/** The words of the Napwake page, which shows all workloads. */
export const OVERVIEW_MESSAGES = {
  view: VIEW_TITLES,
  intro: {
    workloads:
      'Napwake cuts costs by pausing Kubernetes workloads that nobody is using, and waking them when they are needed. By itself it pauses only those that are opted in, which it calls managed. Open a workload to see why it is awake or asleep, or select some to pause or wake them.',
    environments:
      'An environment is one namespace in one cluster. Its switch pauses or wakes the workloads that Napwake manages there and that you may see. In dry-run, Napwake reports what it would pause, and changes nothing.',
    fixes:
      'When Napwake pauses a workload, a GitOps tool such as Argo CD or Flux may scale it back up to match Git. Each fix here is a change that lets such workloads stay asleep. The fixes that would save the most come first.',
    savings:
      'A sleeping workload frees the CPU and memory that its pods request. This page adds that up. It also shows what would be saved on workloads in dry-run, for which Napwake only reports what it would pause, and what was lost because a GitOps tool scaled a paused workload back up.',
    policies:
      'A policy gives the same sleep settings to many workloads at once, such as office hours for every staging namespace. A setting on a workload, its catalog entity or its namespace overrides the policy.',
    clusters:
      'These are the Kubernetes clusters that Napwake knows. The checks show whether it has what it needs in each, and what an admin can do where it has not.',
  },
  series: {
    freed: 'Saved by sleeping',
    dryRun: 'Would be saved without dry-run',
    conflicts: 'Lost to GitOps conflicts',
  },
  check: {
    ok: '✓ OK',
    warning: '! Warning',
    failed: '✕ Failed',
  },
  checked: {
    connection: 'Connection',
    scope: 'Namespaces that Napwake reads',
    crds: "Napwake's custom resource definitions",
    'rbac-read': 'Permission to read workloads',
    'rbac-write': 'Permission to pause and wake',
    'rbac-tools': "Permission to read the GitOps tools' objects",
    'rbac-routes': 'Permission to wake a service on a request',
    'admission-policy': 'Limits on what Napwake can change',
    portals: 'Other portals that run Napwake',
    metrics: 'CPU metrics',
    resize: 'Shrinking running pods',
    'argocd-cm': "Argo CD's configuration",
    signals: 'Telling whether workloads are in use',
    writes: 'Changes allowed by app-config',
  },
  connection: {
    ready: 'Napwake is connected to this cluster.',
    connecting: 'Napwake is waiting for this cluster to answer.',
    unreachable: 'This cluster does not answer.',
    forbidden: 'Napwake is not allowed to read this cluster.',
    unsupported: 'Napwake cannot sign in to this cluster.',
  },
  guide: {
    install:
      "In a checkout of Napwake's repository, install its Helm chart in the cluster. The chart holds Napwake's custom resource definitions and permissions.",
    installName: 'the install command',
    configure:
      "Add the cluster to Backstage's app-config, and list under writes the namespaces in which Napwake may pause workloads. Then restart the backend.",
    configureName: 'the app-config',
    argoConfig:
      'If you use Argo CD, merge this into the ConfigMap argocd-cm. Argo CD then no longer treats a changed replica count as drift, in any Application.',
    argoConfigName: 'the argocd-cm entry',
    argoApplication:
      'Give each Argo CD Application the sync option RespectIgnoreDifferences, so that a sync does not wake its workloads. This example also opts its namespace in to Napwake, in dry-run: Napwake reports what it would pause, and changes nothing.',
    argoApplicationName: 'the Application',
  },
  stop: {
    off: 'Napwake pauses workloads as usual.',
    waking: 'Napwake is waking its workloads.',
    awake: 'Napwake has woken everything that it had paused.',
    'read-only':
      'Napwake is not allowed to change this cluster, so it wakes nothing here.',
    unknown:
      'Napwake cannot see into this cluster, so its workloads may still be asleep.',
  },
  page: {
    remedy: 'the remedy',
    clusters: 'the clusters',
    checks: 'Checks of {{name}}',
    result: 'Result',
    finding: 'Check',
    addCluster: 'Add a cluster',
    stopNotice:
      'Wake everything was turned on by {{by}}. Nothing is paused until an admin presses Resume pausing, under Policies.',
    stopByCluster: 'Progress in each cluster',
    emergencyStopOn: 'Napwake has stopped pausing workloads',
    turnOff: 'Resume pausing',
    turnOn: 'Wake everything',
    workloadsArePaused:
      'Napwake goes back to pausing workloads when they are idle or outside their awake hours.',
    stopWakesAll:
      'Napwake wakes every workload that it has paused, in every cluster that answers. It then pauses nothing until an admin resumes pausing.',
    confirmStop: 'Wake everything, and stop pausing?',
    confirmResume: 'Let Napwake pause workloads again?',
    emergencyStop: 'In an emergency',
    stopsAllPausing:
      'Wake every workload that Napwake has paused, in all clusters, and stop pausing until an admin resumes it.',
    resumeWhenOver:
      'Pausing is stopped in all clusters. Resume it when the emergency is over.',
    yes: 'Yes',
    no: 'No',
    any: 'Any',
    filters: 'Filters',
    search: 'Search',
    searchExample: "Part of a workload's name",
    namespaceExample: 'Such as shop, *-staging',
    wouldNotHold: 'Only those that GitOps may wake',
    clearFilters: 'Clear filters',
    unknownFilter:
      'This link sets the filter "{{filter}}" to "{{value}}", which Napwake does not know. Change that filter, or press Clear filters.',
    selectMatching: 'Select all that match ({{number}})',
    selectNone: 'Select none',
    selectFirst: 'Select workloads in the table first.',
    tooMany:
      'You can pause or wake at most {{most}} workloads at once. Narrow the filters.',
    noneKnown:
      'No known workload matches these filters, but a cluster that does not answer may have some.',
    stopUnknown: 'Napwake has not yet said whether pausing is stopped.',
    owner: 'Owner',
    mine: 'Mine',
    system: 'System',
    cluster: 'Cluster',
    namespace: 'Namespace',
    kind: 'Kind: {{kind}}',
    where: 'Namespace and cluster',
    kindCheck: 'Pausing the custom resource {{name}}',
    state: 'State',
    tool: 'GitOps tool',
    none: 'No GitOps tool',
    verdict: 'Once paused',
    conflict: 'GitOps conflict',
    conflictsNow: 'Scaled back up by GitOps',
    managed: 'Managed',
    fixes: 'the fixes',
    noManagedWorkload: 'No workload that Napwake manages needs a fix.',
    noFixKnown:
      'Napwake knows of no workload that needs a fix, but it cannot tell for a cluster that it cannot see into.',
    changeFor: 'change for {{toolName}}',
    eachHourAsleep: 'Each hour asleep would save {{amount}}.',
    more: ', and {{number}} more',
    manual: 'the manual',
    views: 'Views',
    fromGitRead: 'It is applied from Git or from a file, so change it there.',
    changedElsewhere: 'It was last changed outside the portal.',
    ignored: {
      git: 'Napwake ignores this policy, because app-config lets the cluster {{cluster}} take policies only from the portal.',
      portal:
        'Napwake ignores this policy, because app-config lets the cluster {{cluster}} take policies only from Git.',
    },
    edit: 'Edit',
    delete: 'Delete',
    deleteName: 'Delete the policy {{name}}?',
    workloadsFallBack:
      'Its workloads get their settings from the next policy that matches them, or else from the defaults. If only this policy opted a workload in, Napwake wakes that workload and stops managing it.',
    policies: 'the policies',
    highestWins:
      'If several policies match a workload, it gets its settings only from the one with the highest priority.',
    noPolicies: 'There are no policies yet.',
    noPolicyKnown:
      'Napwake knows of no policies, but a cluster that does not answer may have some.',
    newPolicy: 'New policy',
    savings: 'the savings',
    nodesGone: 'Nodes that were removed',
    nodesGoneNote:
      'These nodes ran a workload that fell asleep, and were then removed from the cluster and not replaced. This is the part of the savings that can show on a cloud bill.',
    nodesUnknown:
      'Napwake counted no nodes in this period, so it cannot tell whether any were removed. It counts them only while it is running, and only if read.nodes is turned on in its Helm chart.',
    nodesCluster: 'Cluster',
    nodeHours: 'Node-hours saved',
    nodesCost: 'What they would have cost',
    hoursCounted: 'Hours in which Napwake counted nodes',
    selected: '{{number}} selected',
    workloads: 'the workloads',
    noWorkloadMatches: 'No workload matches these filters.',
  },
  common: {
    hasSamples: 'These figures include sample history, which is made up.',
  },
  count: {
    fixed_one: 'One {{change}} lets {{count}} workload stay asleep',
    fixed_other: 'One {{change}} lets {{count}} workloads stay asleep',
    inConflict_one:
      '{{toolName}} has already scaled {{count}} workload back up.',
    inConflict_other:
      '{{toolName}} has already scaled {{count}} workloads back up.',
    matches_one:
      'It matches {{count}} managed workload in the cluster {{cluster}}.',
    matches_other:
      'It matches {{count}} managed workloads in the cluster {{cluster}}.',
    lastMatched_one:
      'It matched {{count}} managed workload when the cluster {{cluster}} last answered.',
    lastMatched_other:
      'It matched {{count}} managed workloads when the cluster {{cluster}} last answered.',
    wouldMatch_one:
      'This policy would match {{count}} managed workload, and have the highest priority for {{wins}}',
    wouldMatch_other:
      'This policy would match {{count}} managed workloads, and have the highest priority for {{wins}} of them',
    shown_one: '{{range}} of {{count}} workload',
    shown_other: '{{range}} of {{count}} workloads',
    stillAsleep_one: '{{count}} workload is still asleep.',
    stillAsleep_other: '{{count}} workloads are still asleep.',
  },
  changes: {
    byRepository: 'Fix a whole repository at once',
    byRepositoryNote:
      'One pull request makes all the fixes that Napwake can verify, by rendering the manifests before and after. You see the diff before anything is opened.',
    inBranch: '{{repository}}, branch {{revision}}',
    toFix_one: '{{count}} workload needs a fix',
    toFix_other: '{{count}} workloads need a fix',
  },
} as const;
