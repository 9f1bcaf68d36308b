import { catalogue, Values } from '../../model';

/** The reasons of this tool's verdicts, and of the edits that are refused under it. */
export const fact = catalogue({
  'fleet.bundle-unseen': ({ problem }: Values<'problem'>) =>
    `Fleet will wake it at its next deploy, or at once if the bundle has correctDrift: its BundleDeployment ${problem}.`,
  'fleet.corrects-drift': ({ name }: Values<'name'>) =>
    `Fleet will wake it after a pause: the bundle ${name} has correctDrift enabled.`,
  'fleet.deploys': ({ name }: Values<'name'>) =>
    `Fleet will wake it at the next deploy of the bundle ${name}.`,
  'fleet.shared-by-targets': () =>
    'The bundle goes to several targets, and this one has no kustomize.dir of its own to change.',
  'fleet.folder-outside': ({ dir }: Values<'dir'>) =>
    `Its kustomize.dir, ${dir}, is outside the repository.`,
  'fleet.clusters-unseen': () =>
    "Its BundleDeployment is in Fleet's management cluster, so Napwake cannot tell which other clusters get this bundle.",
});
