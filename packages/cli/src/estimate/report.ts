import { isoTime, toCsv } from '@napwake/core';
import { indented, table } from '../session/terminal';
import { AFTER_A_PAUSE } from '../session/verdictWords';
import { Estimate, Figures } from './figures';
import { titleOf } from './subject';

const MOST_NAMES = 10;

export const moneyIn = ({ prices }: Estimate, { money }: Figures) =>
  money === undefined ? 'unknown' : `${money.toFixed(2)} ${prices.currency}`;

/** A snapshot cannot know who would wait. */
const coldStartsIn = ({ source }: Estimate, { coldStarts }: Figures) => ({
  coldStarts: source === 'snapshot' ? null : coldStarts,
});

/** A heading, and a row for each. */
function rowsOf<T extends Figures>(
  estimate: Estimate,
  heading: string,
  all: T[],
  nameOf: (one: T) => string,
): string[][] {
  const hasGaps = all.some(({ hoursUnknown }) => hoursUnknown > 0);
  const rows = all.map(one => [
    nameOf(one),
    one.hoursAsleep.toFixed(0),
    moneyIn(estimate, one),
    String(coldStartsIn(estimate, one).coldStarts ?? 'unknown'),
    ...(hasGaps ? [one.hoursUnknown.toFixed(0)] : []),
  ]);
  return rows.length > 0
    ? [
        [
          heading,
          'Hours asleep',
          'Saved',
          'Cold starts',
          ...(hasGaps ? ['Hours unknown'] : []),
        ],
        ...rows,
      ]
    : [];
}

/** What the table and the page both say. A part without rows is left out. */
export function partsOf(
  estimate: Estimate,
): { text?: string; rows?: string[][]; code?: string }[] {
  const {
    source,
    from,
    to,
    workloads,
    total,
    prices,
    recommendation,
    leftOut,
  } = estimate;
  const rowsFor = <T extends Figures>(
    heading: string,
    all: T[],
    nameOf: (one: T) => string,
  ) => rowsOf(estimate, heading, all, nameOf);
  const tried = Object.entries(estimate.settings)
    .map(pair => pair.join('='))
    .join(', ');
  const perHour = Object.entries(prices.perHour)
    .map(pair => pair.join('='))
    .join(', ');
  const parts = [
    {
      text:
        source === 'snapshot'
          ? 'This is a rough guess for one week: it assumes that CPU use is always what it is right now. For an estimate from past usage, add --prometheus URL.'
          : `This is what Napwake would have done from ${from} to ${to}, with ${tried || "each workload's own settings"}. A cold start is a time when somebody would have waited for a workload to wake.`,
    },
    {
      rows: rowsFor(
        'Workload',
        workloads.filter(({ setAside }) => !setAside),
        titleOf,
      ),
    },
    {
      rows: rowsFor(
        'Namespace',
        [...estimate.namespaces, { namespace: 'Total', ...total }],
        ({ namespace }) => namespace,
      ),
    },
    {
      rows:
        total.waited.length > 0
          ? [
              ['Who would have waited', 'Times'],
              ...total.waited
                .slice(0, MOST_NAMES)
                .map(({ who, coldStarts }) => [who, String(coldStarts)]),
            ]
          : [],
    },
    {
      text: 'These are not in the total, because a GitOps tool would or might wake them. To see the fixes, run: kubectl napwake scan --fixes',
      rows: rowsFor(
        'Workload',
        workloads.filter(({ setAside }) => setAside),
        one => `${titleOf(one)} (${AFTER_A_PAUSE[one.setAside ?? 'unknown']})`,
      ),
    },
    ...(estimate.judgedCoarsely.length > 0
      ? [
          {
            text: `For ${estimate.judgedCoarsely.length} of these workloads, Prometheus has less than one sample of CPU every 30 seconds. So this estimate counts only CPU above 10% of the request as use. Napwake itself also sees lighter use, so they may sleep less than this says.`,
          },
        ]
      : []),
    {
      rows:
        leftOut.length > 0
          ? [
              ['Left out', 'Why'],
              ...leftOut.map(one => [titleOf(one), one.why]),
            ]
          : [],
    },
    {
      rows: rowsFor(
        'idle-after',
        estimate.comparison,
        ({ idleAfter }) => idleAfter,
      ),
    },
    {
      text:
        recommendation &&
        `Recommended: idle-after ${recommendation.idleAfter}, assuming that you would pay for ${recommendation.coldStartCostHours} more hours awake to avoid one cold start. To try it in dry-run, add this to a Namespace or a workload:`,
      code: recommendation?.yaml,
    },
    {
      text:
        total.money === undefined
          ? 'To see the savings in money, add the columns cpu and memory to the file.'
          : `Savings are the resource requests that are freed, at ${prices.areAssumed ? 'assumed' : 'your'} prices in ${prices.currency} for one core or GiB for an hour: ${perHour}.${prices.areAssumed ? ' Set your own with --price.' : ''} Your bill falls only when nodes are removed. To see which could be, run: kubectl napwake nodes`,
    },
  ];
  return parts.filter(({ text, rows }) => (rows ? rows.length > 0 : text));
}

export const asLines = (estimate: Estimate) =>
  partsOf(estimate).flatMap(
    ({ text, rows: [heading, ...rows] = [], code }, at) => [
      ...(at > 0 ? [''] : []),
      ...(text ? [text] : []),
      ...(heading
        ? table([heading.map(cell => cell.toUpperCase()), ...rows])
        : []),
      ...(code ? indented(code, 2) : []),
    ],
  );

export const asCsv = (estimate: Estimate) =>
  toCsv(
    estimate.workloads.map(one => ({
      ...one,
      ...coldStartsIn(estimate, one),
      currency: estimate.prices.currency,
    })),
    [
      'namespace',
      'kind',
      'name',
      'hoursAsleep',
      'money',
      'currency',
      'coldStarts',
      'hoursUnknown',
      'setAside',
    ],
  );

const toTheSecond = (time: number) => isoTime(time).replace('.000Z', 'Z');

export const asData = (estimate: Estimate) => ({
  ...estimate,
  total: { ...estimate.total, ...coldStartsIn(estimate, estimate.total) },
  setAside: {
    ...estimate.setAside,
    ...coldStartsIn(estimate, estimate.setAside),
  },
  namespaces: estimate.namespaces.map(one => ({
    ...one,
    ...coldStartsIn(estimate, one),
  })),
  workloads: estimate.workloads.map(
    ({ asleep, coldStartsAt: _drawnOnly, ...one }) => ({
      ...one,
      ...coldStartsIn(estimate, one),
      asleep: asleep.map(({ start, end }) => ({
        from: toTheSecond(start),
        until: toTheSecond(end),
      })),
    }),
  ),
});
