import Typography from '@material-ui/core/Typography';
import { WorkloadId } from '@napwake/backstage-plugin-napwake-common';
import {
  asIsoPeriod,
  isSameJson,
  merged,
  PolicyChange,
  PolicyPreview,
  PolicyWeek,
} from '@napwake/core';
import { Muted } from '../../parts/Muted';
import { Columns } from '../../parts/Row';
import { Stack } from '../../parts/Stack';
import { Day, daysOf, hoursOn, WeekChart } from '../../parts/WeekChart';
import { readersZone } from '../../text/times';
import { Translate, useText } from '../../text/words';
import { AtOnce } from './AtOnce';
import { settingTitle, valueTitle } from './fields';

const namesIn = (
  t: Translate,
  workloads: (WorkloadId & { winner?: string })[],
  count: number,
  name?: string,
) =>
  workloads
    .map(
      one =>
        `${one.namespace}/${one.name}${one.winner && one.winner !== name ? t('policy.wins', { winner: one.winner }) : ''}`,
    )
    .join(', ') +
  (count > workloads.length
    ? t('page.more', { number: String(count - workloads.length) })
    : '');

function Week({
  title,
  week: { awake, frozen },
}: {
  title: string;
  week: PolicyWeek;
}) {
  const t = useText();
  const kept = merged(
    [...awake, ...frozen].map(({ start, end }) => ({
      start: Date.parse(start),
      end: Date.parse(end),
    })),
  );
  const describe = (day: Day) => {
    const isFrozen = frozen.some(
      ({ start, end }) =>
        Date.parse(start) < day.end && Date.parse(end) > day.start,
    );
    return (
      (hoursOn(day) || t('policy.noHours')) +
      (isFrozen ? t('policy.withFreeze') : '')
    );
  };
  return (
    <Stack gap={0.5}>
      <Muted>{title}</Muted>
      <WeekChart
        label={title}
        days={daysOf(kept.map(asIsoPeriod), 0)}
        shows="awake"
        describe={describe}
      />
    </Stack>
  );
}

function Change({
  change: { count, workloads, settings, before, after },
}: {
  change: PolicyChange;
}) {
  const t = useText();
  return (
    <Stack gap={1}>
      <Typography variant="body2">
        <strong>{t('policy.change', { count })}</strong>{' '}
        {namesIn(t, workloads, count)}
      </Typography>
      {settings.map(setting => (
        <Typography key={setting.name} variant="body2">
          {settingTitle(t, setting.name)}:{' '}
          {valueTitle(t, setting.name, setting.before)} →{' '}
          {valueTitle(t, setting.name, setting.after)}
        </Typography>
      ))}
      {isSameJson(before, after) ? (
        <Muted>{t('policy.sameWeek')}</Muted>
      ) : (
        <Columns least={340}>
          <Week title={t('policy.before')} week={before} />
          <Week title={t('policy.after')} week={after} />
        </Columns>
      )}
    </Stack>
  );
}

export function warningsOf(
  t: Translate,
  {
    matches,
    matchesAll,
    pastFreezes = [],
    changes = [],
    wakes = [],
    sleeps = [],
  }: PolicyPreview,
): string[] {
  const taken = Map.groupBy(
    changes.flatMap(({ count, settings }) =>
      settings.flatMap(({ name, takenFrom }) =>
        takenFrom ? [{ name, takenFrom, count }] : [],
      ),
    ),
    ({ takenFrom }) => takenFrom,
  );
  return [
    ...(wakes.length > 0 ? [t('policy.wakes', { count: wakes.length })] : []),
    ...(sleeps.length > 0
      ? [t('policy.sleeps', { count: sleeps.length })]
      : []),
    ...(matchesAll ? [t('policy.matchesAll')] : []),
    ...(matches === 0 ? [t('policy.matchesNone')] : []),
    ...Array.from(taken, ([policy, lost]) =>
      t('policy.takesAway', {
        policy,
        names: [...new Set(lost.map(({ name }) => settingTitle(t, name)))].join(
          ', ',
        ),
      }),
    ),
    ...pastFreezes.map(number =>
      t('policy.pastFreeze', { number: String(number) }),
    ),
  ];
}

export function Preview({
  preview,
  name,
}: {
  preview: PolicyPreview;
  name: string;
}) {
  const t = useText();
  const { matches, wins, workloads, changes = [], changed = 0 } = preview;
  const unlisted = changed - changes.reduce((sum, { count }) => sum + count, 0);
  return (
    <section aria-label={t('policy.preview')}>
      <Stack>
        <div>
          <Typography component="h3">
            <strong>
              {t('count.wouldMatch', { count: matches, wins: String(wins) })}
            </strong>
          </Typography>
          <Muted>{namesIn(t, workloads, matches, name)}</Muted>
        </div>
        <AtOnce effects={preview} />
        {changed === 0 ? (
          <Muted>{t('policy.noChange')}</Muted>
        ) : (
          <Muted>{t('policy.weeksNote', { zone: readersZone() })}</Muted>
        )}
        {changes.map((change, at) => (
          <Change key={at} change={change} />
        ))}
        {unlisted > 0 && <Muted>{t('count.more', { count: unlisted })}</Muted>}
      </Stack>
    </section>
  );
}
