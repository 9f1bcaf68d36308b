import { WorkloadId } from '@napwake/backstage-plugin-napwake-common';
import { useCallback, useState } from 'react';
import { NapwakeApi } from '../data/api';
import { useLive } from '../data/useLive';
import { Loaded } from '../parts/Loaded';
import { Muted } from '../parts/Muted';
import { Pager } from '../parts/Pager';
import { PlainTable } from '../parts/PlainTable';
import { Time } from '../parts/Time';
import { HISTORY_MESSAGES } from '../text/historyMessages';
import { sayHere } from '../text/times';
import { useText } from '../text/words';

const PAGE = { days: 365, limit: 30 };

const hasTitle = (
  reason: string,
): reason is keyof typeof HISTORY_MESSAGES.event =>
  Object.hasOwn(HISTORY_MESSAGES.event, reason);

const wordsOf = (reason: string) =>
  reason.replace(
    /(?<=[a-z])[A-Z]/g,
    letter => ` ${letter.toLocaleLowerCase('en-US')}`,
  );

export function Events({
  workload: { cluster, namespace, kind, name },
}: {
  workload: WorkloadId;
}) {
  const t = useText();
  const [skip, setSkip] = useState(0);
  const live = useLive(
    useCallback(
      (client: NapwakeApi) =>
        client.getHistory(
          { cluster, namespace, kind, name },
          { ...PAGE, skip },
        ),
      [cluster, namespace, kind, name, skip],
    ),
  );
  return (
    <Loaded live={live} what={t('workload.history')}>
      {({ events, facts, hasOlder = false }) =>
        events.length + skip === 0 ? (
          <Muted>{t('workload.noHistory')}</Muted>
        ) : (
          <>
            <PlainTable
              label={t('workload.historyLabel')}
              columns={[
                t('workload.when'),
                t('workload.what'),
                t('workload.why'),
              ]}
              nowrap={1}
              rows={events.map(({ time, reason, message }, index) => [
                <Time iso={time} />,
                hasTitle(reason) ? t(`event.${reason}`) : wordsOf(reason),
                sayHere(message, facts[index]),
              ])}
            />
            {(hasOlder || skip > 0) && (
              <Pager
                status={`${skip + 1}–${skip + events.length}`}
                back={skip > 0 && (() => setSkip(skip - PAGE.limit))}
                on={hasOlder && (() => setSkip(skip + PAGE.limit))}
              />
            )}
          </>
        )
      }
    </Loaded>
  );
}
