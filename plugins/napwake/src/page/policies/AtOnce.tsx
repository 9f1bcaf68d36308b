import Typography from '@material-ui/core/Typography';
import { placeKey, PolicyEffects, WorkloadId } from '@napwake/core';
import { Muted } from '../../parts/Muted';
import { useText } from '../../text/words';

function Workloads({
  title,
  workloads,
}: {
  title: string;
  workloads: (WorkloadId & { reason?: string })[];
}) {
  if (workloads.length === 0) return null;
  return (
    <Typography variant="body2" component="div">
      <strong>{title}</strong>
      <ul aria-label={title} style={{ margin: 0 }}>
        {workloads.map(workload => (
          <li key={placeKey(workload)}>
            {workload.namespace}/{workload.name}
            {workload.reason && `: ${workload.reason}`}
          </li>
        ))}
      </ul>
    </Typography>
  );
}

/** What a save does straight away, as opposed to over the coming week. */
export function AtOnce({
  effects: { wakes = [], sleeps = [], unseen = 0, optsIn = 0, letsGo = 0 },
}: {
  effects: PolicyEffects;
}) {
  const t = useText();
  return (
    <>
      {optsIn > 0 && <Muted>{t('policy.optsIn', { count: optsIn })}</Muted>}
      {letsGo > 0 && <Muted>{t('policy.letsGo', { count: letsGo })}</Muted>}
      <Workloads title={t('policy.wakeAtOnce')} workloads={wakes} />
      <Workloads title={t('policy.sleepAtOnce')} workloads={sleeps} />
      {unseen > 0 && <Muted>{t('policy.unseen', { count: unseen })}</Muted>}
      {wakes.length + sleeps.length + unseen === 0 && (
        <Muted>{t('policy.nothingAtOnce')}</Muted>
      )}
    </>
  );
}
