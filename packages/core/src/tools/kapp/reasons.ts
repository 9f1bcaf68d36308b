import { catalogue, Values } from '../../model';

/** The reasons of this tool's verdicts, and of the edits that are refused under it. */
export const fact = catalogue({
  'kapp.survived-deploy': () => 'It has stayed asleep through a kapp deploy.',
  'kapp.unproven': ({ field }: Values<'field'>) =>
    `The next kapp deploy will wake it unless the app has a rebase rule for ${field}. Napwake cannot see that rule in the cluster. If you have added it, this clears once the workload stays asleep through a deploy.`,
  'kapp.files-unknown': () =>
    'Napwake cannot tell which other files your pipeline passes to kapp deploy.',
});
