import { catalogue, Values } from '../../model';

/** The reasons of this tool's verdicts, and of the edits that are refused under it. */
export const fact = catalogue({
  'helm.upgrades': ({ release }: Values<'release'>) =>
    `Once paused, it stays asleep until the next helm upgrade of ${release ? `the release ${release}` : 'its release'}, which wakes it.`,
});
