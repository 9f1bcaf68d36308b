import { makeStyles } from '@material-ui/core/styles';
import {
  WorkloadHistory,
  WorkloadId,
} from '@napwake/backstage-plugin-napwake-common';
import { formatDuration, MINUTE } from '@napwake/core';
import { useCallback } from 'react';
import { NapwakeApi } from '../data/api';
import { useLive } from '../data/useLive';
import { Loaded } from '../parts/Loaded';
import { Muted } from '../parts/Muted';
import { Day, daysOf, placeIn, WeekChart } from '../parts/WeekChart';
import { useText } from '../text/words';
import { Events } from './Events';

const MARKS = [
  { reason: 'GitOpsConflict', noun: 'conflict', symbol: '▲' },
  { reason: 'Deployed', noun: 'deploy', symbol: '◆' },
] as const;

const useStyles = makeStyles(theme => ({
  mark: {
    position: 'absolute',
    transform: 'translateX(-50%)',
    fontSize: 13,
    lineHeight: '16px',
    textShadow: `0 0 2px ${theme.palette.background.paper}`,
  },
  conflict: { color: theme.palette.status.error },
  deploy: { color: theme.palette.text.primary },
}));

function PastWeek({
  history: { events, spans },
}: {
  history: WorkloadHistory;
}) {
  const t = useText();
  const classes = useStyles();
  const timesIn = (day: Day, reason: string) =>
    events
      .filter(event => event.reason === reason)
      .map(({ time }) => Date.parse(time))
      .filter(time => day.start <= time && time < day.end);
  const describe = (day: Day) => {
    const asleep = day.spans.reduce(
      (sum, { start, end }) => sum + end - start,
      0,
    );
    const counts = MARKS.map(({ reason, noun }) => ({
      noun,
      count: timesIn(day, reason).length,
    })).filter(({ count }) => count > 0);
    const duration = formatDuration(
      asleep < MINUTE ? asleep : Math.round(asleep / MINUTE) * MINUTE,
    );
    const slept =
      asleep > 0 ? t('workload.asleep', { duration }) : t('workload.notAsleep');
    return [
      slept,
      ...counts.map(({ count, noun }) => t(`count.${noun}`, { count })),
    ].join(', ');
  };
  const marks = (day: Day) =>
    MARKS.flatMap(({ reason, noun, symbol }) =>
      timesIn(day, reason).map(time => (
        <span
          key={`${noun}${time}`}
          className={`${classes.mark} ${classes[noun]}`}
          style={{ left: placeIn(day, time) }}
        >
          {symbol}
        </span>
      )),
    );
  return (
    <WeekChart
      label={t('workload.pastSevenDays')}
      days={daysOf(
        spans.filter(({ type }) => type === 'asleep'),
        -6,
      )}
      shows="asleep"
      describe={describe}
      marks={marks}
    />
  );
}

export function History({
  workload: { cluster, namespace, kind, name },
}: {
  workload: WorkloadId;
}) {
  const t = useText();
  const live = useLive(
    useCallback(
      (client: NapwakeApi) =>
        client.getHistory({ cluster, namespace, kind, name }),
      [cluster, namespace, kind, name],
    ),
  );
  return (
    <Loaded live={live} what={t('workload.history')}>
      {history => (
        <>
          <PastWeek history={history} />
          <Muted>{t('workload.historyLegend')}</Muted>
          <Events workload={{ cluster, namespace, kind, name }} />
        </>
      )}
    </Loaded>
  );
}
