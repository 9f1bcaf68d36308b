import { catalogue, Values } from '../../model';

/** The reasons of this tool's verdicts, and of the edits that are refused under it. */
export const fact = catalogue({
  'kapp.survived-deploy': () => 'A pause has survived a kapp deploy.',
  'kapp.unproven': ({ field }: Values<'field'>) =>
    `The next kapp deploy will undo a pause unless the app has a rebase rule for ${field}. That rule cannot be read from the cluster, so this stays unknown until a pause survives a deploy.`,
  'kapp.files-unknown': () =>
    'Only the pipeline knows which files kapp gets beside this one.',
});
