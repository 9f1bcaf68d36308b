import { SavingsGrouping, SavingsReport, toCsv } from '@napwake/core';

const UNITS = ['cpuHours', 'memoryGibHours', 'cost'];
const columnsOf = (amounts: string[], units: string[]) =>
  amounts.flatMap(amount => units.map(unit => `${amount}.${unit}`));

/** Nodes belong to no workload, so `nodeRows` follow the others, with no amount but their own. */
export function savingsCsv(
  { rows, currency, hasSamples, from, to }: SavingsReport,
  by: SavingsGrouping[],
  nodeRows: object[],
): string {
  const keys = by.flatMap(key =>
    key === 'workload' ? ['cluster', 'namespace', 'kind', 'name'] : key,
  );
  const records = rows.map(row => ({
    ...row,
    ...Object.fromEntries(
      Object.entries(row.labels ?? {}).map(([key, value]) => [
        `label:${key}`,
        value,
      ]),
    ),
    currency,
    from,
    to,
    hasSamples,
    unpricedClusters: [
      ...new Set(
        [row.freed, row.dryRun, row.conflicts].flatMap(
          ({ unpricedClusters = [] }) => unpricedClusters,
        ),
      ),
    ].join(' '),
  }));
  return toCsv(
    [...records, ...nodeRows.map(row => ({ ...row, currency, from, to }))],
    [
      ...new Set(keys),
      ...columnsOf(['freed', 'dryRun', 'conflicts'], ['hours', ...UNITS]),
      'currency',
      ...(hasSamples ? ['hasSamples'] : []),
      ...(records.some(({ unpricedClusters }) => unpricedClusters)
        ? ['unpricedClusters']
        : []),
      ...(rows.some(({ share }) => share)
        ? [
            ...columnsOf(['share.wouldHaveReserved', 'share.reserved'], UNITS),
            'share.percent',
          ]
        : []),
      ...(nodeRows.length > 0
        ? columnsOf(['nodesGone'], ['cluster', 'nodeHours', 'cost'])
        : []),
      'from',
      'to',
    ],
  );
}
