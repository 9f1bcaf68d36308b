import { catalogue, Values } from '../../model';

const BY_HAND =
  'Make the change by hand, in a place that only this environment deploys.';

/** Why an edit is refused. */
export const fact = catalogue({
  'folder-missing': ({ what, folders }: Values<'what' | 'folders'>) =>
    `${what} is deployed from the folder ${folders}, which this repository does not have.`,
  'place-encrypted': () =>
    'The file to change is encrypted with SOPS, so Napwake cannot edit it. Make the change by hand.',
  'environments-share': ({ path }: Values<'path'>) =>
    `Several environments deploy ${path}, so a change there would reach the others too.`,
  'transformer-wins': ({ field }: Values<'field'>) =>
    `A Kustomize replacement or transformer may set ${field} again after any patch, so a patch would not help.`,
  'patch-reaches-namesake': ({ name }: Values<'name'>) =>
    `A patch for ${name} would reach another object of that name too.`,
  'edit-undone': ({ what }: Values<'what'>) =>
    `${what} is changed again before it is deployed, in a way that would undo this edit.`,
  templated: () =>
    'The lines to change are in a template, which Napwake cannot edit safely. Make the change by hand.',
  'not-yaml': ({ problem }: Values<'problem'>) =>
    `The file to change is not valid YAML (${problem}).`,
  'file-encrypted': () =>
    'The file is encrypted with SOPS, and any edit would break its checksum. Make the change by hand.',
  'yaml-shared': ({ field }: Values<'field'>) =>
    `${field} cannot be changed on its own: it is shared through a YAML anchor, alias or merge key, or written in an unusual form. Make the change by hand.`,
  'not-a-manifest': () =>
    'Napwake edits only files that are named as YAML or JSON.',
  'not-utf-8': () => 'The file is not UTF-8, and an edit would damage it.',
  'in-several-places': ({ what }: Values<'what'>) =>
    `${what} is in several places, and Napwake cannot tell which one is deployed here.`,
  'not-here': ({ what }: Values<'what'>) =>
    `${what} is not in this repository.`,
  'edit-has-no-effect': ({ name }: Values<'name'>) =>
    `As far as Napwake can see, this edit would not change how ${name} is deployed.`,
  'edit-does-not-fix': ({ reason }: Values<'verdict' | 'reason'>) =>
    `This edit would not be enough to let it stay asleep. ${reason}`,
  'edit-changes-others': ({
    environment,
    name,
    changes,
  }: Values<'environment' | 'name' | 'changes'>) =>
    `This edit would also change ${environment} (${name}): ${changes}. ${BY_HAND}`,
  'owner-unreadable': ({ problem }: Values<'problem'>) => `${problem}`,
  'edit-breaks-build': ({ name, problem }: Values<'name' | 'problem'>) =>
    `With this edit ${name} would no longer build. ${problem}`,
  'edit-deploys-more': ({ name }: Values<'name'>) =>
    `This edit would also deploy ${name}.`,
  'edit-deploys-less': ({ name }: Values<'name'>) =>
    `With this edit ${name} would no longer be deployed.`,
  'no-editor': () => 'Napwake does not know which file this fix goes into.',
  elsewhere: ({ why }: Values<'why'>) => `${why}`,
  'edit-may-reach-others': ({ doubts }: Values<'doubts'>) =>
    `This edit may also change another environment. ${doubts}`,
  'replicas-entry-shared': () =>
    'Its entry in the replicas list sets another workload of that name too.',
  'owner-sets-replicas': ({ kind }: Values<'kind'>) =>
    `The ${kind} itself sets replicas, whatever the files say.`,
  'zero-in-git': () =>
    'Git sets it to zero replicas, so removing that line would start it.',
  'kustomizations-nest': ({ limit }: Values<'limit'>) =>
    `Its kustomizations include each other, or nest more than ${limit} deep.`,
  'folder-shared': ({ deployers }: Values<'deployers'>) =>
    `The same folder is deployed more than once (${deployers}), so a change there would reach the others too.`,
  'owner-unread': () =>
    'Napwake cannot read the object that deploys this workload, so it cannot look for its file.',
  'too-many-deliveries': ({ limit }: Values<'limit'>) =>
    `The GitOps objects in this repository nest more than ${limit} deep, or make more than 200,000 deployments.`,
});
