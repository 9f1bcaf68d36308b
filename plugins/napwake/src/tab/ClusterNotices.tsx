import { ClusterView } from '@napwake/backstage-plugin-napwake-common';
import { Notice } from '../parts/Notice';
import { RelativeTime } from '../parts/Time';
import { capitalised, Translate, useText } from '../text/words';

export function clusterTitle(
  t: Translate,
  { name, state, crdInstalled }: ClusterView,
) {
  const ready = crdInstalled === false ? 'notInstalled' : 'readOnly';
  return t(`cluster.${state === 'ready' ? ready : state}`, { name });
}

/** `wanted` is the one cluster that an entity names. */
export const missingTitle = (t: Translate, wanted: string | undefined) =>
  wanted ? t('tab.unknownCluster', { name: wanted }) : t('tab.noClusters');

export function ClusterNotices({
  clusters,
  wanted,
}: {
  clusters: ClusterView[];
  wanted?: string;
}) {
  const t = useText();
  if (clusters.length === 0) {
    return (
      <Notice severity="warning" title={missingTitle(t, wanted)}>
        {wanted ? t('tab.unknownClusterHelp') : t('tab.howToAddCluster')}
      </Notice>
    );
  }
  return (
    <>
      {clusters
        .filter(({ state, message }) => state !== 'ready' || message)
        .map(cluster => (
          <Notice
            key={cluster.name}
            severity={cluster.state === 'connecting' ? 'info' : 'warning'}
            title={clusterTitle(t, cluster)}
          >
            {cluster.message && <div>{capitalised(cluster.message)}</div>}
            {cluster.state !== 'ready' && (
              <div>
                {cluster.lastHeardAt
                  ? t('tab.lastHeard', {
                      time: <RelativeTime iso={cluster.lastHeardAt} isPast />,
                    })
                  : t('tab.workloadsAreMissing')}
              </div>
            )}
          </Notice>
        ))}
      {clusters.flatMap(({ name, warnings = [] }) =>
        warnings.map(warning => (
          <Notice
            key={name + warning}
            severity="warning"
            title={t('cluster.warning', { name })}
          >
            {warning}
          </Notice>
        )),
      )}
    </>
  );
}
