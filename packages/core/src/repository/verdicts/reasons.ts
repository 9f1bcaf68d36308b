import { catalogue, PAUSED_REPLICAS, Values } from '../../model';

const ASK_THE_REPOSITORY =
  'Run kubectl napwake check in its repository to find out.';

/** The reasons of verdicts that are the same under every tool. */
export const fact = catalogue({
  'no-tool': () =>
    'No GitOps tool deploys it, and no other program sets its count, so a pause holds.',
  'undone-despite-fix': ({ tool }: Values<'tool'>) =>
    `${tool} undid a pause although nothing that Napwake can read asks it to.`,
  'shrinks-until-fixed': ({ ifScaled }: Values<'ifScaled'>) =>
    `It sleeps by shrinking its pods, so a pause holds. If it were scaled: ${ifScaled}`,
  shrinks: () =>
    'It sleeps by shrinking its pods, which changes nothing that Git sets, so a pause holds.',
  controlled: ({ kind, name, field }: Values<'kind' | 'name' | 'field'>) =>
    `${kind} ${name} controls it, and may set ${field} back.`,
  'undone-unnamed': () =>
    'Something that leaves no name has undone its pauses.',
  'undone-by': ({ manager }: Values<'manager'>) =>
    `${manager} has undone its pauses.`,
  'stranger-sets': ({
    manager,
    parent,
    field,
  }: Values<'manager' | 'parent' | 'field'>) =>
    `${manager} sets ${parent}.${field}. Napwake has no rules for it, and it may undo a pause.`,
  'stranger-writes': ({
    manager,
    parent,
    field,
  }: Values<'manager' | 'parent' | 'field'>) =>
    `${manager} writes this workload. Napwake has no rules for it, and cannot tell whether it sets ${parent}.${field}.`,
  'git-omits': ({ field }: Values<'field'>) => `Git leaves ${field} out.`,
  'no-managed-fields': ({ field }: Values<'field'>) =>
    `The workload came without managedFields, which show who sets ${field}: add --show-managed-fields to kubectl get.`,
  'survived-deploy': ({ tool }: Values<'tool'>) =>
    `A pause has survived a deploy by ${tool}.`,
  'pause-lasted': ({ duration, tool }: Values<'duration' | 'tool'>) =>
    `A pause held for ${duration}, in which ${tool} would have undone it.`,
  'applied-without': ({
    tool,
    since,
    field,
  }: Values<'tool' | 'since' | 'field'>) =>
    `${tool} has applied since ${since}, and did not set ${field}.`,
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
    `${tool} has deployed since it undid a pause. Whether Git still sets ${field} shows at the next pause.`,
  'only-marks': ({ tool }: Values<'tool'>) =>
    `The workload has ${tool}'s marks, but none of its fields were written by ${tool}.`,
  'scaled-since': ({ tool, field }: Values<'tool' | 'field'>) =>
    `Something has scaled the workload, perhaps since ${tool} last applied it, which hides whether Git sets ${field}. ${ASK_THE_REPOSITORY}`,
  forced: ({ tool, field, option }: Values<'tool' | 'field' | 'option'>) =>
    `${tool} will undo a pause even if the chart leaves ${field} out: with ${option} it replaces the whole object.`,
  'pin-in-git': ({ tool, name }: Values<'tool' | 'name'>) =>
    `${tool} will undo a pause: Git sets ${PAUSED_REPLICAS} on the ScaledObject ${name}, through which Napwake pauses it.`,
  'pin-perhaps-in-git': ({ tool, name }: Values<'tool' | 'name'>) =>
    `${tool} will undo a pause if the ${PAUSED_REPLICAS} of the ScaledObject ${name} is from Git.`,
});
