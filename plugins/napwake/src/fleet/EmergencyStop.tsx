import { loadEmergencyStop } from '../data/loads';
import { useClient } from '../data/useClient';
import { useLive } from '../data/useLive';
import { ConfirmButton } from '../parts/ConfirmButton';
import { Notice } from '../parts/Notice';
import { Panel } from '../parts/Panel';

export function EmergencyNotice() {
  const { value } = useLive(loadEmergencyStop);
  return value?.on ? (
    <Notice severity="warning" title="The emergency stop is on">
      Nothing is paused, and everything is woken. It was turned on by {value.by}
      .
    </Notice>
  ) : null;
}

export function EmergencySwitch({ mayWrite }: { mayWrite: boolean }) {
  const client = useClient();
  const { value, refresh } = useLive(loadEmergencyStop);
  const verb = value?.on ? 'Turn off' : 'Turn on';
  const consequence = value?.on
    ? 'Workloads are paused by their rules again.'
    : 'Every workload that Napwake paused is woken, in every cluster.';
  const button = (
    <ConfirmButton
      verb={verb}
      question={`${verb} the emergency stop?`}
      consequence={consequence}
      disabled={!mayWrite || !value}
      act={() => client.setEmergencyStop(!value?.on).then(refresh)}
    />
  );
  return (
    <Panel
      title="Emergency stop"
      subtitle="Stops all pausing and wakes everything."
      action={button}
    />
  );
}
