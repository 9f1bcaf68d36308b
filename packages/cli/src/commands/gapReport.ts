import {
  clip,
  GAP_CAUSES,
  GapCause,
  gapsByCause,
  PlacedGap,
} from '@napwake/core';

/** What closes a gap of each cause. */
export const REMEDIES: Record<GapCause, string> = {
  'remote-chart':
    'To check them, add --fetch to download them, or --charts DIR if you have copies.',
  'chart-version':
    'Add --fetch, or put that version in the folder of --charts.',
  'outside-values':
    'Give them with --set or --values, or read them from a cluster with --context.',
  variable: 'Give them with --var, or read them from a cluster with --context.',
  'undeployed-chart':
    'If something outside deploys them, add --set, --values or --context.',
  generator: 'If the cluster has their input, add --context.',
  'remote-source': 'Run check in those repositories too.',
  missing: 'Correct the paths.',
  link: 'Point them at files of the repository.',
  template: 'Run check on what they render to.',
  'not-run': 'Run check on what they render to.',
  'not-built':
    'Correct them, or add --set or --values for values that they lack.',
  'tool-config': 'Read them from a cluster with --context.',
};

/** So many examples are shown in all, so that the list fits a screen. */
const EXAMPLES = 10;
const LONGEST_EXAMPLE = 240;

export function reportGaps(gaps: PlacedGap[], isWide: boolean): string[] {
  const groups = gapsByCause(gaps);
  const each = isWide
    ? Infinity
    : Math.max(1, Math.floor(EXAMPLES / groups.length));
  return groups.flatMap(([cause, texts]) => [
    `${GAP_CAUSES[cause]}: ${texts.length}. ${REMEDIES[cause]}`,
    ...texts
      .slice(0, each)
      .map(
        text => `  Not checked: ${isWide ? text : clip(text, LONGEST_EXAMPLE)}`,
      ),
  ]);
}
