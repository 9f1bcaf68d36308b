import { counted, PlacedGap, VERDICTS, WorkloadRef } from '@napwake/core';
import { label, table } from '../session/terminal';
import { reportGaps } from './gapReport';
import { Checked } from './sarif';
import { AFTER_A_PAUSE } from '../session/verdictWords';

export type LeftOut = WorkloadRef & { environment: string; reason: string };

export interface CheckResult {
  workloads: Checked[];
  gaps: (PlacedGap & { accepted?: true })[];
  /** Those that Napwake never pauses. */
  leftOut: LeftOut[];
}

/** More than these are counted and not listed, so that the output fits a screen. */
const MOST_LISTED = 6;
const MOST_ROWS = 12;

const countsOf = (some: Checked[]) =>
  VERDICTS.map(verdict => some.filter(one => one.verdict === verdict).length);

function byPlace(workloads: Checked[]): string[] {
  const key =
    new Set(workloads.map(one => one.environment)).size > 1
      ? 'environment'
      : 'namespace';
  const rows = Array.from(
    Map.groupBy(workloads, one => one[key]),
    ([name, some]) => ({ name, counts: countsOf(some), size: some.length }),
  );
  // Those with the most to do, where not all fit.
  const shown = rows
    .toSorted(
      (a, b) => b.size - (b.counts[0] ?? 0) - (a.size - (a.counts[0] ?? 0)),
    )
    .slice(0, MOST_ROWS);
  return [
    ...table([
      [key, ...VERDICTS.map(verdict => AFTER_A_PAUSE[verdict])].map(heading =>
        heading.toUpperCase(),
      ),
      ...shown
        .sort((a, b) => a.name.localeCompare(b.name))
        .map(({ name, counts }) => [name, ...counts.map(String)]),
    ]),
    ...(rows.length > shown.length
      ? [`and ${counted(rows.length - shown.length, `more ${key}`)}`]
      : []),
  ];
}

export const whyLeftOut = (one: LeftOut) =>
  `${label(one)} (${one.environment}) is left out. ${one.reason}`;

export function reportCheck(
  { workloads, gaps, leftOut }: CheckResult,
  isWide: boolean,
): string[] {
  const open = workloads.filter(
    ({ verdict, accepted }) => verdict !== 'holds' && !accepted,
  );
  const openGaps = gaps.filter(({ accepted }) => !accepted);
  const isListed = isWide || open.length <= MOST_LISTED;
  const totals = countsOf(workloads);
  const counts = VERDICTS.flatMap((verdict, at) =>
    totals[at] ? `${totals[at]} ${AFTER_A_PAUSE[verdict]}` : [],
  );
  const accepted = [...workloads, ...gaps].filter(one => one.accepted).length;
  const gapCount = new Set(gaps.map(({ text }) => text)).size;
  const ofGaps = reportGaps(openGaps, isWide);
  const isLeftOutListed = isWide || leftOut.length <= 2;
  const isCut =
    !isListed ||
    !isLeftOutListed ||
    ofGaps.length < reportGaps(openGaps, true).length;
  return [
    ...(isListed
      ? open.flatMap(one => [
          `${one.file}:${one.line}: ${one.verdict}: ${label(one)}`,
          `  ${one.reason}`,
          ...(one.owner
            ? [`  ${one.owner.file}:${one.owner.line}: ${one.deployedBy}`]
            : []),
          `  Environment: ${one.environment}`,
        ])
      : byPlace(workloads)),
    ...(isLeftOutListed ? leftOut.map(whyLeftOut) : []),
    ...ofGaps,
    [
      workloads.length === 0
        ? 'No workloads found.'
        : `Workloads: ${counts.join(', ')}.`,
      leftOut.length > 0 &&
        `Left out, since Napwake never pauses them: ${leftOut.length}.`,
      gapCount > 0 &&
        `Parts that could not be checked, and may hold more workloads: ${gapCount}.`,
      accepted > 0 && `Accepted by the baseline: ${accepted}.`,
    ]
      .filter(Boolean)
      .join(' '),
    ...(isCut
      ? [
          'To see every one, add -o wide. To choose an environment or a namespace, add --in.',
        ]
      : []),
  ];
}
