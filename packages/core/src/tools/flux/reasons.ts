import { catalogue, Values } from '../../model';

export const SSA = 'kustomize.toolkit.fluxcd.io/ssa';

export const LATER_STEPS =
  'Flux runs this patch before the namePrefix, nameSuffix and replicas list of the kustomization.yaml at its path. So it must name the workload without those two, and the list must not have it.';

const owner = (kind: string, name: unknown) =>
  name ? `The ${kind} ${name}` : `Its ${kind}`;

/** The reasons of this tool's verdicts, and of the edits that are refused under it. */
export const fact = catalogue({
  'flux.kustomization-unseen': ({
    name,
    problem,
    field,
  }: Values<'name' | 'problem' | 'field'>) =>
    `${owner('Kustomization', name)} ${problem}. Unless it ignores ${field}, Flux will wake it after a pause.`,
  'flux.suspended': ({ name }: Values<'name'>) =>
    `Flux will wake it when the suspended Kustomization ${name} is resumed.`,
  'flux.applies-regularly': ({ name, interval }: Values<'name' | 'interval'>) =>
    `Flux will wake it after a pause: the Kustomization ${name} applies Git ${interval ? `every ${interval}` : 'at each interval'}.`,
  'flux.not-applied': ({ mark }: Values<'mark'>) =>
    `Flux does not apply this workload again: it has ${mark}.`,
  'flux.ignores': ({ name, pointer }: Values<'name' | 'pointer' | 'field'>) =>
    `The Kustomization ${name} ignores ${pointer}, so it will stay asleep when paused.`,
  'flux.mark-by-hand': () =>
    `Its ${SSA}: IfNotPresent annotation works only when it is in Git, and this one was not applied by Flux.`,
  'flux.patch-unproven': ({ field }: Values<'field'>) =>
    `Its patch for ${field} has not been seen to work. ${LATER_STEPS}`,
  'flux.release-unseen': ({ name, problem }: Values<'name' | 'problem'>) =>
    `${owner('HelmRelease', name)} ${problem}. Flux will wake it at the next upgrade, or sooner if it corrects drift.`,
  'flux.upgrades': ({ name }: Values<'name'>) =>
    `Flux will wake it at the next upgrade of the HelmRelease ${name}.`,
  'flux.drift-ignored': ({ field }: Values<'field'>) =>
    `Drift detection ignores ${field}, but an upgrade still sets that field.`,
  'flux.corrects-drift': ({ name }: Values<'name'>) =>
    `Flux will wake it after a pause: the HelmRelease ${name} corrects drift.`,
  'flux.post-renderer': ({ name, field }: Values<'name' | 'field'>) =>
    `A post-renderer of the HelmRelease ${name} removes ${field}, so it will stay asleep when paused.`,
  'flux.list-malformed': ({ problem }: Values<'problem'>) =>
    `The list to extend has a mistake (${problem}).`,
  'flux.replicas-list-wins': () =>
    "Its entry in a replicas list sets the field again after any patch of Flux's.",
  'flux.no-place-for-namespace': ({ name }: Values<'name'>) =>
    `A manifest for the Namespace ${name} cannot be added here.`,
});
