import { alpha, makeStyles } from '@material-ui/core/styles';
import { ReactNode } from 'react';
import { wallClock } from '../text/times';
import { useText } from '../text/words';

const AXIS = [0, 6, 12, 18, 24];

const stripes = (colour: string) =>
  `repeating-linear-gradient(135deg, ${colour} 0 3px, ${alpha(colour, 0.35)} 3px 6px)`;

const useStyles = makeStyles(theme => ({
  week: {
    ...theme.typography.body2,
    listStyle: 'none',
    margin: 0,
    padding: 0,
    display: 'grid',
    gap: 4,
  },
  day: {
    display: 'grid',
    gridTemplateColumns: '88px minmax(120px, 3fr) minmax(96px, 2fr)',
    columnGap: theme.spacing(1.5),
    alignItems: 'center',
    // On a phone the words go under the bar, which needs the width.
    [theme.breakpoints.down('xs')]: {
      gridTemplateColumns: '80px minmax(0, 1fr)',
      columnGap: theme.spacing(1),
    },
  },
  axis: {
    ...theme.typography.caption,
    color: theme.palette.text.secondary,
    gridColumn: 2,
    display: 'flex',
    justifyContent: 'space-between',
    whiteSpace: 'nowrap',
    // Each label is centred on its hour, but for those at the ends.
    '& > *': { width: 0, display: 'flex', justifyContent: 'center' },
    '& > :first-child': { justifyContent: 'flex-start' },
    '& > :last-child': { justifyContent: 'flex-end' },
  },
  track: {
    position: 'relative',
    height: 16,
    borderRadius: 3,
    background: theme.palette.action.selected,
  },
  span: {
    position: 'absolute',
    top: 0,
    bottom: 0,
    minWidth: 2,
    borderRadius: 3,
  },
  swatch: { width: 20, height: 12, borderRadius: 3, flexShrink: 0 },
  asleep: { background: theme.palette.primary.main },
  dryRun: { background: alpha(theme.palette.primary.main, 0.4) },
  paused: { background: stripes(theme.palette.primary.main) },
  awake: { background: theme.palette.status.ok },
  expected: { background: stripes(theme.palette.status.ok) },
  note: {
    color: theme.palette.text.secondary,
    [theme.breakpoints.down('xs')]: { gridColumn: 2 },
  },
}));

export type Fill = 'asleep' | 'dryRun' | 'paused' | 'awake' | 'expected';

export interface Span {
  start: number;
  end: number;
}

export interface Day extends Span {
  /** Cut to this day. */
  spans: (Span & { fill?: Fill })[];
}

/** The reader's own days, the first of them `offset` days from today. */
export function daysOf(
  periods: { start: string; end: string; fill?: Fill }[],
  offset: number,
  length = 7,
): Day[] {
  const today = new Date();
  const midnight = (index: number) =>
    new Date(
      today.getFullYear(),
      today.getMonth(),
      today.getDate() + offset + index,
    ).getTime();
  return Array.from({ length }, (_, index) => {
    const [start, end] = [midnight(index), midnight(index + 1)];
    const spans = periods.map(period => ({
      start: Math.max(start, Date.parse(period.start)),
      end: Math.min(end, Date.parse(period.end)),
      fill: period.fill,
    }));
    return { start, end, spans: spans.filter(span => span.start < span.end) };
  });
}

export const isOn = (day: Span, time: number) =>
  time >= day.start && time < day.end;

export const clock = (time: number) => wallClock(time).slice(11);

export const hoursOn = (day: Day) =>
  day.spans
    .map(
      ({ start, end }) =>
        `${clock(start)}–${end === day.end ? '24:00' : clock(end)}`,
    )
    .join(', ');

export const placeIn = (day: Span, time: number) =>
  `${((time - day.start) / (day.end - day.start)) * 100}%`;

export function Swatch({ fill }: { fill: Fill }) {
  const classes = useStyles();
  return <span className={`${classes.swatch} ${classes[fill]}`} />;
}

/** A bar for each day. `describe` says the same in words, so that nothing rests on colour. */
export function WeekChart({
  label,
  days,
  shows,
  describe,
  marks,
}: {
  label: string;
  days: Day[];
  /** For the spans that have no fill of their own. */
  shows: Fill;
  describe(day: Day): string;
  marks?(day: Day): ReactNode;
}) {
  const t = useText();
  const classes = useStyles();
  return (
    <div>
      <div className={classes.day} aria-hidden>
        <span className={classes.axis}>
          {AXIS.map(hour => (
            <span key={hour}>{hour}:00</span>
          ))}
        </span>
      </div>
      <ul className={classes.week} aria-label={label}>
        {days.map(day => (
          <li key={day.start} className={classes.day}>
            {isOn(day, Date.now()) ? (
              <strong>{t('parts.today')}</strong>
            ) : (
              <span>
                {new Date(day.start).toLocaleDateString(undefined, {
                  weekday: 'short',
                  day: 'numeric',
                  month: 'short',
                })}
              </span>
            )}
            <span className={classes.track} aria-hidden>
              {day.spans.map(({ start, end, fill = shows }) => (
                <span
                  key={`${fill}${start}`}
                  className={`${classes.span} ${classes[fill]}`}
                  style={{
                    left: placeIn(day, start),
                    width: placeIn(day, day.start + end - start),
                  }}
                />
              ))}
              {marks?.(day)}
            </span>
            <span className={classes.note}>{describe(day)}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
