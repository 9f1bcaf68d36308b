import { SavingsReport } from '@napwake/backstage-plugin-napwake-common';
import { Panel } from '../../parts/Panel';
import { PlainTable } from '../../parts/PlainTable';
import { useText } from '../../text/words';

/** Apart from the requests, since only these are money. */
export function NodesGone({
  clusters,
}: {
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
          ]}
          rows={clusters.map(({ cluster, nodeHours, hoursCounted }) => [
            cluster,
            nodeHours.toFixed(1),
            hoursCounted.toFixed(1),
          ])}
        />
      )}
    </Panel>
  );
}
