import { catalogue, Values } from '../../model';

/** The reasons of this tool's verdicts, and of the edits that are refused under it. */
export const fact = catalogue({
  'kluctl.deploys-regularly': ({
    name,
    interval,
  }: Values<'name' | 'interval'>) =>
    `Kluctl will wake it after a pause: the KluctlDeployment ${name} deploys every ${interval}.`,
  'kluctl.deploys': () => 'Kluctl will wake it at its next deploy.',
  'kluctl.shared-by-targets': ({ item }: Values<'item'>) =>
    `Every target of the Kluctl project deploys ${item}, so a change there would reach the others too.`,
});
