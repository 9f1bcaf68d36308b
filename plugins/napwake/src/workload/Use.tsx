import { makeStyles } from '@material-ui/core/styles';
import Typography from '@material-ui/core/Typography';
import { CpuDay, DAY, inMillicores, WorkloadView } from '@napwake/core';
import { useCallback } from 'react';
import { NapwakeApi } from '../data/api';
import { COSTLY_GAP_MS, useLive } from '../data/useLive';
import { useNow } from '../data/useNow';
import { Loaded } from '../parts/Loaded';
import { Muted } from '../parts/Muted';
import { Row } from '../parts/Row';
import { Stack } from '../parts/Stack';
import { timeHere } from '../text/times';
import { Translate, useText } from '../text/words';

const useStyles = makeStyles(theme => ({
  chart: {
    position: 'relative',
    height: 96,
    marginTop: 12,
    borderBottom: `1px solid ${theme.palette.divider}`,
  },
  step: {
    position: 'absolute',
    bottom: 0,
    minWidth: 2,
    background: theme.palette.text.disabled,
  },
  used: {
    background: theme.palette.primary.main,
    '&::before': {
      content: '"•"',
      position: 'absolute',
      top: -16,
      left: '50%',
      transform: 'translateX(-50%)',
      color: theme.palette.primary.main,
    },
  },
  level: {
    position: 'absolute',
    left: 0,
    right: 0,
    borderTop: `1px dashed ${theme.palette.text.primary}`,
  },
}));

/** Use can be a hundred times the idle level or just above it, so the scale is logarithmic. */
function CpuChart({ day: { steps, idleLevel } }: { day: CpuDay }) {
  const t = useText();
  const classes = useStyles();
  const first = useNow() - DAY;
  const amounts = [...steps.map(({ cores }) => cores), idleLevel ?? 0].filter(
    cores => cores > 0,
  );
  if (steps.length === 0 || amounts.length === 0)
    return <Muted>{t('use.empty')}</Muted>;
  const [bottom, top] = [Math.min(...amounts) / 2, Math.max(...amounts) * 1.5];
  const heightOf = (cores: number) =>
    `${Math.max(0, (100 * Math.log(cores / bottom)) / Math.log(top / bottom))}%`;
  const placeOfTime = (time: string) =>
    Math.min(100, Math.max(0, (100 * (Date.parse(time) - first)) / DAY));
  return (
    <div>
      <div
        className={classes.chart}
        role="img"
        aria-label={t('use.chart', {
          used: String(steps.filter(({ isUse }) => isUse).length),
          all: String(steps.length),
        })}
      >
        {steps.map(({ start, end, cores, isUse }) => (
          <div
            key={end}
            title={`${timeHere(Date.parse(start))}: ${inMillicores(cores)}`}
            className={`${classes.step} ${isUse ? classes.used : ''}`}
            style={{
              right: `${100 - placeOfTime(end)}%`,
              width: `${placeOfTime(end) - placeOfTime(start)}%`,
              height: heightOf(cores),
            }}
          />
        ))}
        {idleLevel !== undefined && (
          <div
            className={classes.level}
            style={{ bottom: heightOf(idleLevel) }}
          />
        )}
      </div>
      <Row isSpread>
        <Muted>{t('use.dayAgo')}</Muted>
        <Muted>{t('use.now')}</Muted>
      </Row>
      <Muted>
        {t('use.legend', { top: inMillicores(top) })}
        {idleLevel !== undefined && ` ${t('use.levelLegend')}`}
      </Muted>
    </div>
  );
}

function ruleInWords(
  t: Translate,
  { rule, idleLevel = 0, riseAbove: rise = 0, burstAbove: burst }: CpuDay,
): string {
  const level = inMillicores(idleLevel);
  const words = {
    learning: t('use.learning'),
    noisy: t('use.noisy'),
    set: t('use.set'),
    'steady-load': t('use.steady-load', { level }),
    learned: t('use.learned', { level, rise: inMillicores(rise) }),
  };
  return [
    words[rule],
    ...(burst
      ? [t('use.burst', { burst: inMillicores(burst) }), t('use.unit')]
      : []),
  ].join(' ');
}

/** Which signals can see it, and its CPU against its idle level. */
export function Use({
  workload: { cluster, namespace, kind, name, signals = [] },
}: {
  workload: WorkloadView;
}) {
  const t = useText();
  const live = useLive(
    useCallback(
      (client: NapwakeApi) => client.getCpu({ cluster, namespace, kind, name }),
      [cluster, namespace, kind, name],
    ),
    COSTLY_GAP_MS,
  );
  if (signals.length === 0) return <Muted>{t('use.notAsked')}</Muted>;
  return (
    <Stack gap={1}>
      {signals.map(signal => (
        <Typography key={signal.name} variant="body2">
          {signal.blind
            ? t('use.blind', { name: signal.name, why: signal.blind })
            : t('use.sees', { name: signal.name })}
        </Typography>
      ))}
      <Loaded live={live} what={t('use.what')}>
        {day => (
          <>
            <Typography variant="body2">{ruleInWords(t, day)}</Typography>
            <CpuChart day={day} />
          </>
        )}
      </Loaded>
    </Stack>
  );
}
