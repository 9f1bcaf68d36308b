import { catalogue, PAUSED_REPLICAS, Values } from '../../model';

const ASK_THE_REPOSITORY =
  'Run kubectl napwake check in its repository to find out.';

/** The reasons of verdicts that are the same under every tool. */
export const fact = catalogue({
  'no-tool': () =>
    'No GitOps tool deploys it, and no other program sets its replica count, so it will stay asleep when paused.',
  'undone-despite-fix': ({ tool }: Values<'tool'>) =>
    `${tool} scaled it back up after a pause, and Napwake can find nothing in ${tool}'s configuration that explains why.`,
  'shrinks-until-fixed': ({ ifScaled }: Values<'ifScaled'>) =>
    `Napwake pauses it by lowering the resource requests of its pods, so it will stay asleep. If it were scaled down instead: ${ifScaled}`,
  shrinks: () =>
    'Napwake pauses it by lowering the resource requests of its pods. That changes nothing that Git sets, so it will stay asleep.',
  controlled: ({ kind, name, field }: Values<'kind' | 'name' | 'field'>) =>
    `${kind} ${name} controls it, and may set ${field} back.`,
  'undone-unnamed': () =>
    'An unidentified program has scaled it back up after its pauses.',
  'undone-by': ({ manager }: Values<'manager'>) =>
    `${manager} has scaled it back up after its pauses.`,
  'stranger-sets': ({
    manager,
    parent,
    field,
  }: Values<'manager' | 'parent' | 'field'>) =>
    `${manager} sets ${parent}.${field}. Napwake does not know that program, which may wake the workload after a pause.`,
  'stranger-writes': ({
    manager,
    parent,
    field,
  }: Values<'manager' | 'parent' | 'field'>) =>
    `${manager} writes this workload. Napwake does not know that program, and cannot tell whether it sets ${parent}.${field}.`,
  'git-omits': ({ field }: Values<'field'>) => `Git does not set ${field}.`,
  'no-managed-fields': ({ field }: Values<'field'>) =>
    `The workload came without managedFields, which show who sets ${field}: add --show-managed-fields to kubectl get.`,
  'survived-deploy': ({ tool }: Values<'tool'>) =>
    `It has stayed asleep through a deploy by ${tool}.`,
  'pause-lasted': ({ duration, tool }: Values<'duration' | 'tool'>) =>
    `It stayed asleep for ${duration}, which is long enough for ${tool} to have woken it.`,
  'applied-without': ({
    tool,
    since,
    field,
  }: Values<'tool' | 'since' | 'field'>) =>
    `${tool} has applied it since ${since}, and did not set ${field}.`,
  'owned-before-pause': ({
    tool,
    parent,
    field,
  }: Values<'tool' | 'parent' | 'field'>) =>
    `${tool} owned ${parent}.${field} before the last pause.`,
  'git-sets': ({ field }: Values<'field'>) => `Git sets ${field}.`,
  'perhaps-default': ({ tool }: Values<'tool'>) =>
    `${tool} applies client-side, so the cluster does not show whether its one replica is from Git or is the default. ${ASK_THE_REPOSITORY}`,
  'deployed-since': ({ tool, field }: Values<'tool' | 'field'>) =>
    `${tool} has deployed again since it last woke the workload. The next pause will show whether Git still sets ${field}.`,
  'only-marks': ({ tool }: Values<'tool'>) =>
    `The workload has ${tool}'s labels or annotations, but none of its fields were written by ${tool}.`,
  'scaled-since': ({ tool, field }: Values<'tool' | 'field'>) =>
    `Something has scaled the workload, perhaps since ${tool} last applied it, which hides whether Git sets ${field}. ${ASK_THE_REPOSITORY}`,
  forced: ({ tool, field, option }: Values<'tool' | 'field' | 'option'>) =>
    `${tool} will wake it even if the chart does not set ${field}: with ${option} it replaces the whole object.`,
  'pin-in-git': ({ tool, name }: Values<'tool' | 'name'>) =>
    `${tool} will wake it: Git sets ${PAUSED_REPLICAS} on the ScaledObject ${name}, through which Napwake pauses it.`,
  'pin-perhaps-in-git': ({ tool, name }: Values<'tool' | 'name'>) =>
    `${tool} will wake it if the ${PAUSED_REPLICAS} of the ScaledObject ${name} is set in Git.`,
});
