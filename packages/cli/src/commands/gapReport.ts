import {
  clip,
  GAP_CAUSES,
  GapCause,
  gapsByCause,
  PlacedGap,
} from '@napwake/core';

/** What closes a gap of each cause. */
export const REMEDIES: Record<GapCause, string> = {
  'remote-chart': 'Add --fetch, or --charts DIR.',
  'chart-version':
    'Add --fetch, or put that version in the folder of --charts.',
  'outside-values': 'Add --set, --values or --context.',
  variable: 'Add --var or --context.',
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
  'tool-config': 'Add --context.',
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

export const countOf = (count: number, noun: string) =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;
