import { catalogue, Values } from '../../model';

const BY_HAND =
  'Make the change by hand, in a place that only this environment deploys.';

/** Why an edit is refused. */
export const fact = catalogue({
  'folder-missing': ({ what, folders }: Values<'what' | 'folders'>) =>
    `${what} is deployed from the folder ${folders}, which this repository does not have.`,
  'place-encrypted': () => 'The place is encrypted with SOPS.',
  'environments-share': ({ path }: Values<'path'>) =>
    `Several environments deploy ${path}, so a change there would reach the others too.`,
  'transformer-wins': ({ field }: Values<'field'>) =>
    `A replacement or a transformer may set ${field} again after any patch.`,
  'patch-reaches-namesake': ({ name }: Values<'name'>) =>
    `A patch for ${name} would reach another object of that name too.`,
  'edit-undone': ({ what }: Values<'what'>) =>
    `${what} is changed on its way by something that would undo this edit.`,
  templated: () =>
    'The place is in a template, and Napwake runs nothing from a repository.',
  'not-yaml': ({ problem }: Values<'problem'>) =>
    `The place is not YAML (${problem}).`,
  'file-encrypted': () =>
    'The file is encrypted with SOPS, and any edit would break its checksum.',
  'yaml-shared': ({ field }: Values<'field'>) =>
    `${field} cannot be changed by itself: an anchor, an alias or a merge key shares it, or it has an unusual form.`,
  'not-a-manifest': () =>
    'Napwake edits only files that are named as YAML or JSON.',
  'not-utf-8': () => 'The file is not UTF-8, and an edit would damage it.',
  'in-several-places': ({ what }: Values<'what'>) =>
    `${what} is in several places, and nothing tells which is deployed here.`,
  'not-here': ({ what }: Values<'what'>) =>
    `${what} is not in this repository.`,
  'edit-has-no-effect': ({ name }: Values<'name'>) =>
    `The edit changes nothing that is seen to deploy ${name}.`,
  'edit-does-not-fix': ({ verdict, reason }: Values<'verdict' | 'reason'>) =>
    `With this edit the verdict would be ${verdict}. ${reason}`,
  'edit-changes-others': ({
    environment,
    name,
    changes,
  }: Values<'environment' | 'name' | 'changes'>) =>
    `It would also change ${environment} (${name}): ${changes}. ${BY_HAND}`,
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
    `It may reach another environment. ${doubts}`,
  'replicas-entry-shared': () =>
    'Its entry in the replicas list sets another workload of that name too.',
  'owner-sets-replicas': ({ kind }: Values<'kind'>) =>
    `The ${kind} itself sets replicas, whatever the files say.`,
  'zero-in-git': () => 'Git keeps it at zero, and without that it would start.',
  'kustomizations-nest': ({ limit }: Values<'limit'>) =>
    `Its kustomizations include each other, or nest more than ${limit} deep.`,
  'folder-shared': ({ deployers }: Values<'deployers'>) =>
    `${deployers} deploy the same folder, so a change there would reach the others too.`,
  'owner-unread': () =>
    'Napwake cannot read the object that deploys this workload, so it cannot look for its file.',
  'too-many-deliveries': ({ limit }: Values<'limit'>) =>
    `The tools' objects in this repository nest more than ${limit} deep, or make more than 200,000 deployments.`,
});
