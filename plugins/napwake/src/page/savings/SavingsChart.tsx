import { makeStyles } from '@material-ui/core/styles';
import Typography from '@material-ui/core/Typography';
import { lacksCost, SavingsReport, SavingsRow, worthOf } from '@napwake/core';
import { Muted } from '../../parts/Muted';
import { Row } from '../../parts/Row';
import { formatAmount, formatValue } from '../../text/amounts';
import { useText } from '../../text/words';
import { dayName, everyDay } from './periods';

export const SERIES = ['freed', 'dryRun', 'conflicts'] as const;

type Series = (typeof SERIES)[number];

const HEIGHT = 180;

const stripes = (angle: number, colour: string) =>
  `repeating-linear-gradient(${angle}deg, ${colour} 0 3px, transparent 3px 6px)`;

const useStyles = makeStyles(theme => ({
  bars: {
    display: 'flex',
    borderTop: `1px solid ${theme.palette.divider}`,
    borderBottom: `1px solid ${theme.palette.divider}`,
  },
  day: {
    flex: 1,
    display: 'flex',
    alignItems: 'center',
    '&:hover': { background: theme.palette.action.hover },
  },
  bar: { width: '75%', maxWidth: 40 },
  key: {
    display: 'inline-block',
    width: 14,
    height: 14,
    marginRight: 6,
    verticalAlign: -2,
  },
  // Each has a pattern as well as a colour.
  freed: { background: theme.palette.primary.main },
  dryRun: { background: stripes(45, theme.palette.text.secondary) },
  conflicts: { background: stripes(0, theme.palette.status.error) },
}));

/** `report` is grouped by day. */
export function SavingsChart({ report }: { report: SavingsReport }) {
  const t = useText();
  const classes = useStyles();
  const days = everyDay(report);
  const rows = new Map(report.rows.map(row => [row.day, row]));
  const highestOf = (...some: Series[]) =>
    Math.max(
      0,
      ...report.rows.map(row =>
        some.reduce((sum, series) => sum + worthOf(row[series]), 0),
      ),
    );
  const [saved, lost] = [highestOf('freed', 'dryRun'), highestOf('conflicts')];
  if (saved + lost === 0)
    return (
      <Muted>
        {t(
          Object.values(report.total).some(lacksCost)
            ? 'savings.nothingPriced'
            : 'savings.nothing',
        )}
      </Muted>
    );
  const describe = (day: string, row?: SavingsRow) =>
    [
      dayName(day),
      ...SERIES.flatMap(series =>
        row
          ? `${t(`series.${series}`)}: ${formatAmount(t, row[series], report.currency)}`
          : [],
      ),
    ].join('\n');
  const heightOf = (value: number) => (value / (saved + lost)) * HEIGHT;
  const bars = (
    flexDirection: 'column' | 'column-reverse',
    highest: number,
    ...some: Series[]
  ) => (
    <div className={classes.bars} style={{ minHeight: heightOf(highest) }}>
      {days.map(day => {
        const row = rows.get(day);
        return (
          <div
            key={day}
            className={classes.day}
            style={{ flexDirection }}
            title={describe(day, row)}
          >
            {row &&
              some.map(series => (
                <div
                  key={series}
                  className={`${classes.bar} ${classes[series]}`}
                  style={{ height: heightOf(worthOf(row[series])) }}
                />
              ))}
          </div>
        );
      })}
    </div>
  );
  const mostOf = (key: 'best' | 'bestWithDryRun' | 'worst', value: number) => (
    <Muted>
      {t(`savings.${key}`, { amount: formatValue(t, value, report.currency) })}
    </Muted>
  );
  return (
    <>
      <Row gap={3}>
        {SERIES.map(series => (
          <Typography key={series} variant="body2">
            <span className={`${classes.key} ${classes[series]}`} />
            {t(`series.${series}`)}
          </Typography>
        ))}
      </Row>
      <div role="img" aria-label={t('savings.chart')}>
        {mostOf(saved > highestOf('freed') ? 'bestWithDryRun' : 'best', saved)}
        {bars('column-reverse', saved, 'freed', 'dryRun')}
        {lost > 0 && bars('column', lost, 'conflicts')}
        <Row isSpread>
          {[...new Set([days[0], days.at(-1)])].map(
            day => day && <Muted key={day}>{dayName(day)}</Muted>,
          )}
        </Row>
        {lost > 0 && mostOf('worst', lost)}
      </div>
    </>
  );
}
