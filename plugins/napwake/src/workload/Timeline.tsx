import { makeStyles } from '@material-ui/core/styles';
import { WorkloadView } from '@napwake/backstage-plugin-napwake-common';
import { useCallback } from 'react';
import { NapwakeApi } from '../data/api';
import { isInDryRun } from '../data/conditions';
import { useLive } from '../data/useLive';
import { useNow } from '../data/useNow';
import { Loaded } from '../parts/Loaded';
import { Muted } from '../parts/Muted';
import { Stack } from '../parts/Stack';
import { Day, isOn, placeIn, Swatch, WeekChart } from '../parts/WeekChart';
import { readersZone } from '../text/times';
import { useText } from '../text/words';
import { Learning } from './Learning';
import { describeDay, MARKS, timelineDays, timesIn } from './timelineDays';

const FILLS = ['asleep', 'dryRun', 'paused', 'awake', 'expected'] as const;
const SYMBOLS = { conflict: '▲', deploy: '◆', now: '┃' };
type Mark = keyof typeof SYMBOLS;

const useStyles = makeStyles(theme => ({
  placed: {
    position: 'absolute',
    transform: 'translateX(-50%)',
    fontSize: 13,
    lineHeight: '16px',
    textShadow: `0 0 2px ${theme.palette.background.paper}`,
  },
  conflict: { color: theme.palette.status.error },
  deploy: { color: theme.palette.text.primary },
  now: { color: theme.palette.text.primary },
  legend: {
    ...theme.typography.body2,
    display: 'flex',
    flexWrap: 'wrap',
    gap: theme.spacing(0.5, 2),
    listStyle: 'none',
    margin: 0,
    padding: 0,
    '& li': { display: 'flex', alignItems: 'center', gap: 6 },
  },
}));

/** It names only what the chart has. */
function Legend({ days, marks }: { days: Day[]; marks: Mark[] }) {
  const t = useText();
  const classes = useStyles();
  const drawn = new Set(days.flatMap(day => day.spans.map(({ fill }) => fill)));
  return (
    <ul className={classes.legend} aria-label={t('timeline.legendLabel')}>
      {FILLS.filter(fill => drawn.has(fill)).map(fill => (
        <li key={fill}>
          <Swatch fill={fill} />
          {t(`timeline.legend.${fill}`)}
        </li>
      ))}
      {[...new Set(marks)].map(mark => (
        <li key={mark}>
          <span className={classes[mark]} aria-hidden>
            {SYMBOLS[mark]}
          </span>
          {t(`timeline.legend.${mark}`)}
        </li>
      ))}
    </ul>
  );
}

/** The coming days need no database, so they are drawn even when the history cannot be loaded. */
export function Timeline({ workload }: { workload: WorkloadView }) {
  const t = useText();
  const classes = useStyles();
  const now = useNow();
  const { cluster, namespace, kind, name, forecast } = workload;
  const live = useLive(
    useCallback(
      (client: NapwakeApi) =>
        client.getHistory({ cluster, namespace, kind, name }),
      [cluster, namespace, kind, name],
    ),
  );
  const history = live.value;
  const days = timelineDays(workload, history, now);
  const marksOn = (day: Day) => [
    ...(isOn(day, now) ? [{ mark: 'now' as const, time: now }] : []),
    ...MARKS.flatMap(({ reason, mark }) =>
      timesIn(day, history, reason).map(time => ({ mark, time })),
    ),
  ];
  const isSample =
    forecast?.isSample || history?.spans.some(span => span.isSample);
  const chart = (
    <Stack gap={1}>
      {forecast && <Learning forecast={forecast} />}
      <WeekChart
        label={t('timeline.label')}
        days={days}
        shows="asleep"
        describe={day => describeDay(t, day, workload, history, now)}
        marks={day =>
          marksOn(day).map(({ mark, time }) => (
            <span
              key={`${mark}${time}`}
              className={`${classes.placed} ${classes[mark]}`}
              style={{ left: placeIn(day, time) }}
            >
              {SYMBOLS[mark]}
            </span>
          ))
        }
      />
      <Legend
        days={days}
        marks={days.flatMap(marksOn).map(({ mark }) => mark)}
      />
      <Muted>
        {t('timeline.zone', { zone: readersZone() })}{' '}
        {isInDryRun(workload) && t('timeline.inDryRun')}{' '}
        {isSample && t('timeline.isSample')}
      </Muted>
    </Stack>
  );
  return (
    <Stack>
      <Loaded live={live} what={t('workload.history')}>
        {() => chart}
      </Loaded>
      {!history && (live.error ?? live.isLate) && chart}
    </Stack>
  );
}
