import Typography from '@material-ui/core/Typography';
import { WorkloadView } from '@napwake/backstage-plugin-napwake-common';
import { pauseWarning, placeKey } from '@napwake/core';
import { ActionDialog } from '../parts/ActionDialog';
import { Muted } from '../parts/Muted';
import { Notice } from '../parts/Notice';
import { Stack } from '../parts/Stack';
import { counted, fullName } from '../parts/words';
import { RoutingNotice } from '../workload/RoutingNotice';
import { applies } from './applicable';

export function PauseDialog({
  workloads,
  onConfirm,
  onCancel,
}: {
  workloads: WorkloadView[];
  onConfirm(): void;
  onCancel(): void;
}) {
  const stopping = workloads.filter(workload => applies('pause', workload));
  const spared = workloads.filter(
    workload => workload.replicas > 0 && !stopping.includes(workload),
  );
  return (
    <ActionDialog
      title={`Pause ${counted(stopping.length, 'workload')}?`}
      verb="Pause"
      disabled={stopping.length === 0}
      onAct={onConfirm}
      onCancel={onCancel}
    >
      {stopping.map(workload => (
        <Stack key={placeKey(workload)} gap={1}>
          <Typography>
            <strong>Stops</strong> {fullName(workload)}:{' '}
            {workload.kind === 'CronJob'
              ? 'its schedule is suspended.'
              : `${counted(workload.replicas, 'replica')} to 0.`}
          </Typography>
          {pauseWarning(workload.gitops) && (
            <Notice severity="warning">{pauseWarning(workload.gitops)}</Notice>
          )}
          <RoutingNotice workload={workload} />
        </Stack>
      ))}
      {spared.map(({ actions: { pause }, ...workload }) => (
        <div key={placeKey(workload)}>
          <Typography>
            <strong>Leaves running</strong> {fullName(workload)}.
          </Typography>
          {!pause.allowed && <Muted>{pause.reason}</Muted>}
        </div>
      ))}
    </ActionDialog>
  );
}
