import Typography from '@material-ui/core/Typography';
import { WorkloadView } from '@napwake/backstage-plugin-napwake-common';
import { SLEEP_STATES } from '@napwake/core';
import { Muted } from '../parts/Muted';
import { Row } from '../parts/Row';
import { RelativeTime } from '../parts/Time';
import {
  awaitsRetry,
  Controls,
  offerOf,
  WorkloadsOf,
} from '../requests/offers';
import { RequestButtons } from '../requests/RequestButtons';
import { Translate, useText } from '../text/words';
import { lastWokenOf } from '../workload/lastWoken';
import { stateOf } from '../workload/Outlook';
import { NextStep } from './NextStep';

export function headline(t: Translate, workloads: WorkloadView[]): string {
  // An idle workload is still awake, and its own row says the rest.
  const states = workloads
    .map(stateOf)
    .map(state => (state === 'idle' ? 'awake' : state));
  const counts = [...SLEEP_STATES, 'unknown' as const]
    .map(state => ({
      words: t(`state.${state}`),
      count: states.filter(one => one === state).length,
    }))
    .filter(({ count }) => count > 0);
  return counts
    .map(({ words, count }) =>
      counts.length === 1
        ? words
        : `${count} ${words.charAt(0).toLocaleLowerCase('en-US')}${words.slice(1)}`,
    )
    .join(', ');
}

/** With one workload, its own facts say this. */
function LastWoken({ workloads }: { workloads: WorkloadView[] }) {
  const t = useText();
  const [last] = workloads
    .flatMap(workload => {
      const woken = lastWokenOf(t, workload);
      return woken ? [{ ...woken, name: workload.name }] : [];
    })
    .sort((a, b) => b.time.localeCompare(a.time));
  if (workloads.filter(({ writable }) => writable).length < 2) return null;
  return (
    <Muted>
      {last
        ? t('tab.lastWoken', {
            name: last.name,
            by: last.by,
            time: <RelativeTime iso={last.time} isPast />,
          })
        : t('tab.noneWoken')}
    </Muted>
  );
}

/** Is it awake, who last woke it, and must I do something? */
export function Summary({
  view,
  isSystem,
  controls,
}: {
  view: WorkloadsOf;
  isSystem: boolean;
  controls: Controls;
}) {
  const t = useText();
  const { workloads } = view;
  const retried = workloads.find(awaitsRetry);
  return (
    <Row gap={2} isSpread>
      <div>
        <Typography
          variant="h5"
          component="h2"
          aria-live="polite"
          style={{ margin: 0 }}
        >
          {headline(t, workloads)}
        </Typography>
        <LastWoken workloads={workloads} />
        <NextStep view={view} isSystem={isSystem} />
        <Muted>
          {[
            controls.denial('pause'),
            controls.denial('wake') ??
              (retried && t('tab.wakeCancelsRetry', { name: retried.name })),
          ]
            .filter(Boolean)
            .join(' ')}
        </Muted>
      </div>
      <RequestButtons
        offer={act => offerOf(t, act, workloads, controls)}
        requests={controls}
      />
    </Row>
  );
}
