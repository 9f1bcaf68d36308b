import Box from '@material-ui/core/Box';
import { WorkloadView } from '@napwake/backstage-plugin-napwake-common';
import { conditionOf, placeOf } from '@napwake/core';
import { useClient } from '../data/useClient';
import { ConfirmButton } from '../parts/ConfirmButton';
import { Muted } from '../parts/Muted';
import { Notice } from '../parts/Notice';
import { Stack } from '../parts/Stack';
import { useText } from '../text/words';

interface Props {
  workload: WorkloadView;
  /** Why the caller may not pause it, if they may not. */
  denial?: string;
}

function noteOn({ shrinkUntilFixed, gitops }: WorkloadView) {
  if (!shrinkUntilFixed?.on) return 'shrinkOffer';
  if (gitops.shrinks) return 'shrinksUntilFixed';
  return gitops.verdict === 'holds' ? 'shrinkNotNeeded' : 'shrinksNextTime';
}

/** The way round a conflict for a team that cannot get the fix merged, and its undo. */
export function ShrinkUntilFixed({ workload, denial }: Props) {
  const t = useText();
  const client = useClient();
  const { name, shrinkUntilFixed, writable } = workload;
  if (!shrinkUntilFixed || !writable) return null;
  const { on } = shrinkUntilFixed;
  return (
    <Box
      display="flex"
      alignItems="center"
      flexWrap="wrap"
      gridGap={12}
      my={1}
      ml={{ xs: 0, sm: 3.5 }}
    >
      <ConfirmButton
        verb={on ? t('workload.stopShrinking') : t('workload.shrinkUntilFixed')}
        question={
          on
            ? t('workload.confirmStopShrinking', { name })
            : t('workload.confirmShrink', { name })
        }
        consequence={
          on
            ? t('workload.stopShrinkingConsequence')
            : t('workload.shrinkConsequence')
        }
        why={denial}
        act={() => client.setShrinkUntilFixed(placeOf(workload), !on)}
      />
      <Muted>{denial ?? t(`workload.${noteOn(workload)}`)}</Muted>
    </Box>
  );
}

export function StuckPods({ workload, denial }: Props) {
  const t = useText();
  const client = useClient();
  const condition = conditionOf(workload, 'CannotGrow');
  if (!condition) return null;
  return (
    <Notice severity="error" title={t('warning.CannotGrow')}>
      <Stack gap={1}>
        <div>{condition.message}</div>
        <Box display="flex" flexWrap="wrap" gridGap={8}>
          {workload.stuckPods?.map(({ name: pod }) => (
            <ConfirmButton
              key={pod}
              verb={t('workload.replacePod', { pod })}
              question={t('workload.confirmReplace', { pod })}
              consequence={t('workload.replaceConsequence')}
              why={denial}
              act={() => client.replacePod(placeOf(workload), pod)}
            />
          ))}
        </Box>
        {denial}
      </Stack>
    </Notice>
  );
}
