import { EnvironmentId, EnvironmentView, HOURS_IN_MONTH } from '@napwake/core';
import { Muted } from '../../parts/Muted';
import { formatValue, inAMonth } from '../../text/amounts';
import { timeHere } from '../../text/times';
import { Translate, useText } from '../../text/words';

type Props = { environment: EnvironmentView; currency?: string };

const NAMES_SHOWN = 3;

export const keyOfEnvironment = ({ cluster, namespace }: EnvironmentId) =>
  `${cluster}/${namespace}`;
export const nameOfEnvironment = (
  t: Translate,
  { cluster, namespace }: EnvironmentId,
) => t('tab.environment', { namespace, cluster });

export function LastWeek({ environment: { lastWeek, mode } }: Props) {
  const t = useText();
  if (!lastWeek) return <Muted>{t('environments.notWatched')}</Muted>;
  const { hoursWatched, percentAsleep, percentInDryRun, timesMetAsleep } =
    lastWeek;
  const [percent, more] = [String(percentAsleep), String(percentInDryRun)];
  let share: string = t('environments.slept', { percent });
  if (mode !== 'live')
    share =
      percentAsleep > 0
        ? t('environments.sleptAndWould', { percent, more })
        : t('environments.wouldSleep', { percent: more });
  const met =
    timesMetAsleep > 0
      ? t('environments.met', { count: timesMetAsleep })
      : t('environments.metNever');
  return (
    <>
      {share}
      <Muted>
        {mode !== 'live' && met}{' '}
        {hoursWatched < 1 && t('environments.watchedBriefly')}
        {hoursWatched >= 1 &&
          hoursWatched < 7 * 24 &&
          t('environments.watchedOnly', {
            hours: t('count.hours', {
              count: Math.floor(hoursWatched),
            }),
          })}
      </Muted>
    </>
  );
}

export function Obstacles({
  environment: { obstacles, lastWeek, state },
  currency,
}: Props) {
  const t = useText();
  if (state === 'unknown') return <Muted>{t('state.unknown')}</Muted>;
  if (obstacles.length === 0)
    return (
      <Muted>
        {(lastWeek?.hoursWatched ?? 0) < 24
          ? t('environments.tooEarly')
          : t('environments.noObstacle')}
      </Muted>
    );
  return (
    <>
      {obstacles.map(({ cause, count, perHour, workloads }) => {
        const names = workloads
          .slice(0, NAMES_SHOWN)
          .map(({ name }) => name)
          .join(', ');
        return (
          <div key={cause}>
            {t('environments.obstacleLine', {
              cause: t(`environments.cause.${cause}`),
              cost: formatValue(t, inAMonth([perHour]), currency),
            })}
            <Muted>
              {count > NAMES_SHOWN
                ? t('environments.andMore', {
                    names,
                    more: String(count - NAMES_SHOWN),
                  })
                : names}
            </Muted>
          </div>
        );
      })}
    </>
  );
}

/** Whether it is in dry-run, or abandoned. */
export function Standing({
  environment: { mode, isReady, goesLiveAt, abandoned },
  currency,
}: Props) {
  const t = useText();
  const leftovers = abandoned?.leftovers;
  const sentences = [
    mode !== 'live' && t(`environments.mode.${mode}`),
    goesLiveAt
      ? t('environments.goesLive', { time: timeHere(Date.parse(goesLiveAt)) })
      : isReady && t('environments.ready'),
    abandoned &&
      t('environments.abandoned', {
        time: timeHere(Date.parse(abandoned.since)),
      }),
    abandoned && !leftovers && t('environments.holdsUnknown'),
    leftovers &&
      t('environments.holds', {
        volumes: t('environments.volumes', { count: leftovers.volumes }),
        gib: String(Math.round(leftovers.volumeGib * 10) / 10),
        loadBalancers: t('environments.loadBalancers', {
          count: leftovers.loadBalancers,
        }),
      }),
    leftovers?.costPerHour &&
      t('environments.holdsCost', {
        cost: formatValue(t, leftovers.costPerHour * HOURS_IN_MONTH, currency),
      }),
  ];
  return <Muted>{sentences.filter(Boolean).join(' ')}</Muted>;
}
