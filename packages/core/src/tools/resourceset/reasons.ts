import { catalogue, Values } from '../../model';

/** The reasons of this tool's verdicts, and of the edits that are refused under it. */
export const fact = catalogue({
  'resourceset.disabled': ({ name }: Values<'name'>) =>
    `The Flux Operator will wake it when the disabled ResourceSet ${name} is enabled.`,
  'resourceset.applies-regularly': ({
    name,
    interval,
  }: Values<'name' | 'interval'>) =>
    `The Flux Operator will wake it after a pause: the ResourceSet ${name} applies its templates every ${interval}.`,
  'resourceset.applies': ({ name }: Values<'name'>) =>
    `The Flux Operator will wake it when the ResourceSet ${name} is next applied.`,
  'resourceset.templated': () =>
    "The workload comes from a ResourceSet's template, which Napwake does not edit: it makes one copy for each input.",
  'resourceset.unseen': ({ owner, problem }: Values<'owner' | 'problem'>) =>
    `The Flux Operator will wake it if it still applies ${owner}, which ${problem}.`,
});
