import { SavingsReport } from '@napwake/backstage-plugin-napwake-common';
import { Panel } from '../../parts/Panel';
import { PlainTable } from '../../parts/PlainTable';
import { formatValue } from '../../text/amounts';
import { useText } from '../../text/words';

/** Apart from the requests, since only these are money. */
export function NodesGone({
  clusters,
  currency,
}: {
  currency?: string;
  clusters: NonNullable<SavingsReport['nodesGone']>;
}) {
  const t = useText();
  return (
    <Panel
      title={t('page.nodesGone')}
      subtitle={
        clusters.length > 0 ? t('page.nodesGoneNote') : t('page.nodesUnknown')
      }
    >
      {clusters.length > 0 && (
        <PlainTable
          label={t('page.nodesGone')}
          columns={[
            t('page.nodesCluster'),
            t('page.nodeHours'),
            t('page.hoursCounted'),
            ...(currency ? [t('page.nodesCost')] : []),
          ]}
          rows={clusters.map(
            ({ cluster, nodeHours, hoursCounted, cost = NaN }) => [
              cluster,
              nodeHours.toFixed(1),
              hoursCounted.toFixed(1),
              ...(currency ? [formatValue(t, cost, currency)] : []),
            ],
          )}
        />
      )}
    </Panel>
  );
}
