import { catalogue, PAUSED_REPLICAS, someOf, Values } from '../../model';

export const RESPECT_OPTION = 'RespectIgnoreDifferences=true';

/** The reasons of this tool's verdicts, and of the edits that are refused under it. */
export const fact = catalogue({
  'argocd.config-not-a-map': ({ key }: Values<'key'>) =>
    `The value of ${key} is not a YAML map.`,
  'argocd.chart-lacks-entry': ({ field, name }: Values<'field' | 'name'>) =>
    `The chart takes ${field} from its values, and none of its values files has an entry for ${name}.`,
  'argocd.chart-computes-field': ({ key }: Values<'key'>) =>
    `The chart's template computes ${key}, so it cannot be set through values.`,
  'argocd.in-several-environments': ({
    name,
    environments,
  }: {
    name?: string;
    environments: string[];
  }) =>
    `A chart makes the Application ${name} for ${someOf(environments)}, and Napwake cannot tell which of them this cluster is. Name it with kubectl napwake fix --in.`,
  'argocd.chart-lacks-spec': () =>
    "The chart's template has no spec of its own to add to.",
  'argocd.chart-packed': ({ kind, name }: Values<'kind' | 'name'>) =>
    `The ${kind} ${name} comes from a helper or a packed chart, which Napwake does not edit.`,
  'argocd.option-missing': ({ name, field }: Values<'name' | 'field'>) =>
    `Argo CD will wake it at the next sync of the app ${name}: its ignore rule hides the difference, but a sync still applies Git's ${field} without ${RESPECT_OPTION}.`,
  'argocd.rule-unreadable': ({ name, problem }: Values<'name' | 'problem'>) =>
    `The Argo CD app ${name} may wake it after a pause: ${problem}.`,
  'argocd.window-closed': ({
    name,
    until,
    field,
  }: Values<'name' | 'until' | 'field'>) =>
    `It will stay asleep for now: a sync window keeps Argo CD from syncing the app ${name} by itself until ${until} at least. After that, Argo CD will wake it within seconds, because the app has self-heal on and no rule ignores ${field}.`,
  'argocd.self-heals': ({ name, field }: Values<'name' | 'field'>) =>
    `Argo CD will wake it within seconds of a pause: the app ${name} has self-heal on, and no rule ignores ${field}.`,
  'argocd.replaces-at-sync': ({ name }: Values<'name'>) =>
    `Argo CD will wake it at the next sync of the app ${name}.`,
  'argocd.syncs-on-change': ({ name, field }: Values<'name' | 'field'>) =>
    `Argo CD will show the app ${name} as OutOfSync, and wake the workload at the next change in Git: no rule ignores ${field}.`,
  'argocd.syncs-by-hand': ({ name, field }: Values<'name' | 'field'>) =>
    `Argo CD will show the app ${name} as OutOfSync, and wake the workload at the next manual sync: no rule ignores ${field}.`,
  'argocd.ignores': ({ name, field }: Values<'name' | 'field'>) =>
    `The Argo CD app ${name} ignores ${field}, also when it syncs, so it will stay asleep when paused.`,
  'argocd.manifest-omits': ({ name, field }: Values<'name' | 'field'>) =>
    `The manifest that the Argo CD app ${name} applies has no ${field}, so it will stay asleep when paused.`,
  'argocd.near-miss': ({ problem }: Values<'problem'>) => `${problem}`,
  'argocd.option-misspelt': ({ option }: Values<'option'>) =>
    `Its sync option ${option} does nothing: it must be exactly ${RESPECT_OPTION}.`,
  'argocd.replaces': ({ field }: Values<'field'>) =>
    `Its manifest has no ${field}, but Replace=true sets the default.`,
  'argocd.replaces-unseen': ({ field }: Values<'field'>) =>
    `Replace=true sets one replica even if the manifest has no ${field}. If it has that field, self-heal may wake it sooner.`,
  'argocd.app-unseen': ({ problem }: Values<'problem'>) =>
    `Argo CD may wake it after a pause: ${problem}.`,
  'argocd.pin-perhaps-in-git': ({
    name,
    scaledObject,
  }: Values<'name' | 'scaledObject'>) =>
    `The Argo CD app ${name} will wake it if the ${PAUSED_REPLICAS} of the ScaledObject ${scaledObject} is set in Git.`,
  'argocd.pin-replaced': ({
    name,
    scaledObject,
  }: Values<'name' | 'scaledObject'>) =>
    `Argo CD will wake it at the next sync of the app ${name}: Replace=true takes Napwake's ${PAUSED_REPLICAS} off the ScaledObject ${scaledObject}.`,
  'argocd.pin-in-git': ({
    name,
    scaledObject,
  }: Values<'name' | 'scaledObject'>) =>
    `The Argo CD app ${name} will wake it: Git sets ${PAUSED_REPLICAS} on the ScaledObject ${scaledObject}, through which Napwake pauses it.`,
  'argocd.too-many-applications': () =>
    'An ApplicationSet makes more than 20,000 Applications, which is the limit.',
  'argocd.set-reaches-others': ({
    about,
    reach,
    others,
    remedy,
  }: Values<'about' | 'reach' | 'others' | 'remedy'>) =>
    `${about} deploys ${reach}${others}. ${remedy}`,
  'argocd.set-updates-nothing': ({ subject, why }: Values<'subject' | 'why'>) =>
    `${subject} has ${why}, so a change to its template never reaches an Application that exists. Change the template, and make the same change to the Application in the cluster.`,
  'argocd.set-replaces-template': ({ name }: Values<'name'>) =>
    `The templatePatch or a generator of the ApplicationSet ${name} replaces that part of its template.`,
  'argocd.app-malformed': ({ malformed }: Values<'malformed'>) =>
    `The Application has a template or a mistake where the fix goes (${malformed}).`,
  'argocd.set-shares-namespaces': ({ effect }: Values<'effect'>) =>
    `The ApplicationSet's template ${effect} the namespaces of all its apps.`,
});
