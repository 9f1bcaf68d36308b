import { SavingsRow } from '@napwake/core';
import { useState } from 'react';
import { Loaded } from '../../parts/Loaded';
import { Pager } from '../../parts/Pager';
import { PlainTable } from '../../parts/PlainTable';
import { formatAmount } from '../../text/amounts';
import { fullName, shortRef, Translate, useText } from '../../text/words';
import { formatHours } from './hours';
import { dayName, monthName } from './periods';
import { SERIES } from './SavingsChart';
import { SHARE, shareIn } from './share';
import { Range, useReport } from './useReport';

export const GROUPS = [
  'workload',
  'owner',
  'namespace',
  'cluster',
  'month',
  'day',
  'label',
] as const;

const PAGE_SIZE = 25;

function nameOf(
  t: Translate,
  {
    day,
    month,
    owner,
    cluster = '',
    namespace = '',
    kind = '',
    name,
    labels,
  }: SavingsRow,
): string {
  if (labels) return Object.values(labels).join() || t('savings.noLabel');
  if (day) return dayName(day);
  if (month) return monthName(month);
  if (name) return fullName(t, { cluster, namespace, kind, name });
  return namespace || cluster || shortRef(owner ?? '') || t('savings.noOwner');
}

export function SavingsTable({
  range,
  by,
  grouping,
}: {
  range: Range;
  by: (typeof GROUPS)[number];
  /** As the API takes it. */
  grouping: string;
}) {
  const t = useText();
  const live = useReport(range, grouping);
  const [first, setFirst] = useState(0);
  return (
    <Loaded live={live} what={t('page.savings')}>
      {({ rows, currency, total }) =>
        rows.length > 0 && (
          <>
            <PlainTable
              label={t('savings.table', { by: t(`savings.group.${by}`) })}
              columns={[
                t(`savings.group.${by}`),
                t('savings.hoursAsleep'),
                ...SERIES.map(series => t(`series.${series}`)),
                ...(total.share ? SHARE : []).map(part => t(`savings.${part}`)),
              ]}
              rows={rows
                .slice(first, first + PAGE_SIZE)
                .map(row => [
                  nameOf(t, row),
                  formatHours(row.freed.hours),
                  ...SERIES.map(series =>
                    formatAmount(t, row[series], currency),
                  ),
                  ...(total.share ? SHARE : []).map(part =>
                    shareIn(t, row, part, currency),
                  ),
                ])}
            />
            {rows.length > PAGE_SIZE && (
              <Pager
                status={t('savings.shown', {
                  range: `${first + 1}–${Math.min(rows.length, first + PAGE_SIZE)}`,
                  total: rows.length.toLocaleString(),
                })}
                back={first > 0 && (() => setFirst(first - PAGE_SIZE))}
                on={
                  first + PAGE_SIZE < rows.length &&
                  (() => setFirst(first + PAGE_SIZE))
                }
              />
            )}
          </>
        )
      }
    </Loaded>
  );
}
