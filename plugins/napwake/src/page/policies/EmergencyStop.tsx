import { ClusterStop } from '@napwake/core';
import { loadEmergencyStop } from '../../data/loads';
import { useClient } from '../../data/useClient';
import { useLive } from '../../data/useLive';
import { ConfirmButton } from '../../parts/ConfirmButton';
import { Notice } from '../../parts/Notice';
import { Panel } from '../../parts/Panel';
import { shortRef, useText } from '../../text/words';

function ClusterLine({
  cluster: { name, state, asleep = 0, message },
}: {
  cluster: ClusterStop;
}) {
  const t = useText();
  return (
    <li>
      <strong>{name}:</strong> {t(`stop.${state}`)}{' '}
      {asleep > 0 && t('count.stillAsleep', { count: asleep })} {message}
    </li>
  );
}

export function EmergencyNotice() {
  const t = useText();
  const { value, error, isLate } = useLive(loadEmergencyStop);
  // While the backend does not answer, the view says that.
  return value?.on && !error && !isLate ? (
    <Notice severity="warning" title={t('page.emergencyStopOn')}>
      {t('page.stopNotice', { by: shortRef(value.by ?? '') })}
      <ul aria-label={t('page.stopByCluster')} style={{ margin: 0 }}>
        {value.clusters.map(cluster => (
          <ClusterLine key={cluster.name} cluster={cluster} />
        ))}
      </ul>
    </Notice>
  ) : null;
}

export function EmergencySwitch({ denial }: { denial: string | undefined }) {
  const t = useText();
  const client = useClient();
  const { value, refresh } = useLive(loadEmergencyStop);
  const verb = value?.on ? t('page.turnOff') : t('page.turnOn');
  const consequence = value?.on
    ? t('page.workloadsArePaused')
    : t('page.stopWakesAll');
  const button = (
    <ConfirmButton
      verb={verb}
      question={t(value?.on ? 'page.confirmResume' : 'page.confirmStop')}
      consequence={consequence}
      why={denial ?? (value ? undefined : t('page.stopUnknown'))}
      act={() => client.setEmergencyStop(!value?.on).then(refresh)}
    />
  );
  return (
    <Panel
      title={t('page.emergencyStop')}
      subtitle={t(value?.on ? 'page.resumeWhenOver' : 'page.stopsAllPausing')}
      action={button}
    />
  );
}
