import { isoTime, toCsv } from '@napwake/core';
import { indented, table } from '../session/terminal';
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
          ? 'A snapshot: one look at the metrics API, as if the whole week were like this moment. For a real answer, give --prometheus URL.'
          : `Replayed from ${from} to ${to}, with ${tried || "each workload's own settings"}.`,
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
      text: 'Set aside, since a pause would be undone or may be. For the fixes: kubectl napwake scan --fixes',
      rows: rowsFor(
        'Workload',
        workloads.filter(({ setAside }) => setAside),
        one => `${titleOf(one)} (${one.setAside})`,
      ),
    },
    ...(estimate.judgedCoarsely.length > 0
      ? [
          {
            text: `For ${estimate.judgedCoarsely.length} of these workloads, Prometheus has less than one sample of CPU every 30 seconds. So the replay took only CPU above 10% of the request for use. Napwake also sees lighter use, and they may sleep less than this says.`,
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
        `Recommended: idle-after ${recommendation.idleAfter}, if a cold start is worth ${recommendation.coldStartCostHours} hours awake. To try it in dry-run, add this to a Namespace or a workload:`,
      code: recommendation?.yaml,
    },
    {
      text:
        total.money === undefined
          ? 'For money, add the columns cpu and memory to the file.'
          : `Money is requests freed, at ${prices.areAssumed ? 'assumed prices (set yours with --price): ' : ''}${perHour} ${prices.currency} an hour for a core or a GiB. It is saved once nodes go away: kubectl napwake nodes`,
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
