import { WorkloadPage } from '@napwake/core';
import { Tiles } from '../../parts/Tiles';
import { UnpricedNotice } from '../../parts/UnpricedNotice';
import { formatValue, inAMonth } from '../../text/amounts';
import { useText } from '../../text/words';

/** Of all that match the filter. */
export function Totals({ page }: { page: WorkloadPage | undefined }) {
  const t = useText();
  const totals = page?.totals;
  const counts = totals && {
    ...totals,
    awake: totals.awake - (totals.failed ?? 0),
  };
  const states = (
    ['awake', 'asleep', 'failed', 'stopped', 'unknown'] as const
  ).filter((state, at) => at < 2 || counts?.[state]);
  return (
    <>
      <UnpricedNotice amounts={totals ? [totals.perHour] : []} />
      <Tiles
        figures={[
          ...states.map((state): [string, string] => [
            t(`state.${state}`),
            counts?.[state]?.toLocaleString() ?? '–',
          ]),
          [t('page.conflictsNow'), totals?.inConflict.toLocaleString() ?? '–'],
          [
            t('workload.cost'),
            totals
              ? formatValue(t, inAMonth([totals.perHour]), page.currency)
              : '–',
          ],
        ]}
      />
    </>
  );
}
