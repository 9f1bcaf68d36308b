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
  const namedIn = ({ where, service }: { where: string; service: string }) =>
    t('suggestions.why', { where, service });
  const line = (workload: WorkloadId, why: string) => (
    <Typography key={placeKey(workload)}>
      <strong>{fullName(t, workload)}</strong>: {why}
    </Typography>
  );
  return (
    <Loaded live={live} what={t('suggestions.what')}>
      {({ dependencies = [], suggestions, yaml, unread }) => (
        <Stack gap={1}>
          {dependencies.length + suggestions.length === 0 && (
            <Muted>{t('suggestions.none')}</Muted>
          )}
          {dependencies.length > 0 && <Muted>{t('suggestions.intro')}</Muted>}
          {dependencies.map(({ workload, origin }) =>
            line(
              workload,
              origin.from === 'configuration'
                ? namedIn(origin)
                : t(`suggestions.origin.${origin.from}`),
            ),
          )}
          {dependencies.some(
            ({ origin }) => origin.from === 'configuration',
          ) && <Muted>{t('suggestions.toDrop')}</Muted>}
          {suggestions.length > 0 && <Muted>{t('suggestions.more')}</Muted>}
          {suggestions.map(one => line(one.workload, namedIn(one)))}
          {yaml && <Muted>{t('suggestions.toDeclare')}</Muted>}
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
