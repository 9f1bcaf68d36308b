import Typography from '@material-ui/core/Typography';
import { WorkloadId } from '@napwake/backstage-plugin-napwake-common';
import { placeKey } from '@napwake/core';
import { useCallback } from 'react';
import { NapwakeApi } from '../data/api';
import { useLive } from '../data/useLive';
import { Loaded } from '../parts/Loaded';
import { Muted } from '../parts/Muted';
import { Notice } from '../parts/Notice';
import { Snippet } from '../parts/Snippet';
import { Stack } from '../parts/Stack';
import { fullName, useText } from '../text/words';

/** Each answer takes reads of the cluster, and configuration seldom changes. */
const GAP_MS = 60_000;

export function Suggestions({
  workload: { cluster, namespace, kind, name },
}: {
  workload: WorkloadId;
}) {
  const t = useText();
  const live = useLive(
    useCallback(
      (client: NapwakeApi) =>
        client.suggestDependencies({ cluster, namespace, kind, name }),
      [cluster, namespace, kind, name],
    ),
    GAP_MS,
  );
  return (
    <Loaded live={live} what={t('suggestions.title')}>
      {({ suggestions, yaml, unread }) => (
        <Stack gap={1}>
          {suggestions.map(({ workload, service, where }) => (
            <Typography key={placeKey(workload)}>
              <strong>{fullName(t, workload)}</strong>:{' '}
              {t('suggestions.why', { where, service })}
            </Typography>
          ))}
          <Muted>
            {yaml ? t('suggestions.toDeclare') : t('suggestions.none')}
          </Muted>
          {yaml && <Snippet name={t('suggestions.lines')} text={yaml} />}
          {unread.length > 0 && (
            <Notice severity="info">
              {t('suggestions.unread', { names: unread.join(', ') })}
            </Notice>
          )}
        </Stack>
      )}
    </Loaded>
  );
}
