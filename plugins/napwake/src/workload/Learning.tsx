import Typography from '@material-ui/core/Typography';
import { ForecastView } from '@napwake/backstage-plugin-napwake-common';
import { Time } from '../parts/Time';
import { Translate, useText } from '../text/words';

/** Only the differences are given: a replay's own hours are not those that the timeline recorded. */
function comparison(
  t: Translate,
  { auto, fixed }: NonNullable<ForecastView['lastWeek']>,
) {
  const waits = auto.coldStarts - fixed.coldStarts;
  const hours = auto.hoursAsleep - fixed.hoursAsleep;
  const [ofWaits, ofHours] = [
    waits > 0 ? 'moreWaits' : 'fewerWaits',
    hours > 0 ? 'moreAsleep' : 'moreAwake',
  ] as const;
  return t('forecast.compared', {
    waits: waits
      ? t(`forecast.${ofWaits}`, { count: Math.abs(waits) })
      : t('forecast.sameWaits'),
    hours: hours
      ? t(`forecast.${ofHours}`, { count: Math.abs(hours) })
      : t('forecast.sameHours'),
  });
}

/** What `idle-after: auto` does, and whether that did better than the fixed default. */
export function Learning({
  forecast: { isLearning, learnedAt, nextWake, lastWeek },
}: {
  forecast: ForecastView;
}) {
  const t = useText();
  return (
    <Typography variant="body2">
      {t('forecast.intro')}{' '}
      {isLearning &&
        t('forecast.learningUntil', { time: <Time iso={learnedAt} /> })}{' '}
      {nextWake && t('forecast.nextWake', { time: <Time iso={nextWake} /> })}{' '}
      {lastWeek && comparison(t, lastWeek)}
    </Typography>
  );
}
