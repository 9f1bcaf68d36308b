import Box from '@material-ui/core/Box';
import { placeOf, WorkloadView } from '@napwake/core';
import useAsyncFn from 'react-use/esm/useAsyncFn';
import { messageOf, useClient } from '../data/useClient';
import { ExplainedButton } from '../parts/Explained';
import { Notice } from '../parts/Notice';
import { useText } from '../text/words';

/** Offers a count that was lost, to a fix or to a scale to zero. `denial` is why the caller may not scale it, if they may not. */
export function DropNotice({
  workload,
  denial,
}: {
  workload: WorkloadView;
  denial?: string;
}) {
  const t = useText();
  const client = useClient();
  const [{ loading, error }, answer] = useAsyncFn(
    (restore: boolean) => client.answerDrop(placeOf(workload), restore),
    [client, workload],
  );
  const { droppedFrom, lastKnownReplicas, managed, writable } = workload;
  const count =
    droppedFrom ?? (managed && writable ? lastKnownReplicas : undefined);
  if (!count) return null;
  const from = String(count);
  const why = loading ? t('parts.busy') : denial;
  const mustWake =
    droppedFrom && !workload.isRunning ? t('changes.droppedAsleep') : undefined;
  return (
    <Notice
      severity={droppedFrom ? 'warning' : 'info'}
      title={
        droppedFrom
          ? t('changes.dropped', { from })
          : t('changes.stopped', { count })
      }
    >
      <div>
        {droppedFrom ? t('changes.droppedWhy') : t('changes.stoppedWhy')}{' '}
        {mustWake}
      </div>
      <Box display="flex" flexWrap="wrap" gridGap={8}>
        <ExplainedButton
          color="primary"
          variant="contained"
          size="small"
          why={why ?? mustWake}
          onClick={() => answer(true)}
        >
          {t('changes.scaleBack', { from })}
        </ExplainedButton>
        {droppedFrom && (
          <ExplainedButton
            color="inherit"
            size="small"
            why={why}
            onClick={() => answer(false)}
          >
            {t('changes.keepOne')}
          </ExplainedButton>
        )}
      </Box>
      {error ? messageOf(error) : denial}
    </Notice>
  );
}
