import { InfoCard, Link } from '@backstage/core-components';
import Typography from '@material-ui/core/Typography';
import { placeKey, WorkloadView } from '@napwake/core';
import { conflictOf } from '../data/conditions';
import { useEntityView } from '../data/useEntityView';
import { Loaded } from '../parts/Loaded';
import { Muted } from '../parts/Muted';
import { StateLabel } from '../parts/StateLabel';
import { clusterTitle, missingTitle } from '../tab/ClusterNotices';
import { isOwned } from '../tab/OnlySelected';
import { useText } from '../text/words';
import { Outlook, stateOf } from '../workload/Outlook';

const SHOWN = 3;

function linkFor(managed: WorkloadView[], isOptedIn: boolean) {
  if (managed.some(conflictOf)) return 'card.gitopsUndidPause';
  return managed.length > 0 || isOptedIn
    ? 'card.pauseWakeHistory'
    : 'card.optIn';
}

export function NapwakeCard() {
  const t = useText();
  const { live } = useEntityView();
  return (
    <InfoCard title="Napwake" subheader={t('card.what')}>
      <Loaded live={live} what={t('card.workloads')}>
        {({ workloads, clusters, onboarding }) => {
          const managed = workloads.filter(
            workload =>
              workload.managed && workload.writable && isOwned(workload),
          );
          return (
            <>
              {clusters.length === 0 && (
                <Muted>{missingTitle(t, onboarding.cluster)}.</Muted>
              )}
              {clusters
                .filter(({ state }) => state !== 'ready')
                .map(cluster => (
                  <Muted key={cluster.name}>{clusterTitle(t, cluster)}.</Muted>
                ))}
              {managed.length === 0 &&
                clusters.every(({ state }) => state === 'ready') && (
                  <Muted>{t('card.napwakePausesNone')}</Muted>
                )}
              {managed.slice(0, SHOWN).map(workload => (
                <div key={placeKey(workload)}>
                  <Typography component="div">
                    <StateLabel state={stateOf(workload)} />
                  </Typography>
                  <Muted>
                    {t('card.line', {
                      name: workload.name,
                      namespace: workload.namespace,
                      message: <Outlook workload={workload} />,
                    })}
                  </Muted>
                </div>
              ))}
              {managed.length > SHOWN && (
                <Muted>
                  {t('count.more', { count: managed.length - SHOWN })}
                </Muted>
              )}
              <Link to="napwake">
                {t(linkFor(managed, onboarding.managed))}
              </Link>
            </>
          );
        }}
      </Loaded>
    </InfoCard>
  );
}
