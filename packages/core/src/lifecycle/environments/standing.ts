import { HOUR, isoTime, LIVE_FROM, MINUTE } from '../../model';
import { SleepState, sleepStateOf } from '../observation/report';
import { lastWeekOf } from '../record/past';
import { abandonedFrom } from '../rules/abandoned';
import { LONG_ENOUGH, Member, obstacleOf } from './obstacles';

/** One visit wakes several workloads. */
const ONE_VISIT = 10 * MINUTE;

/** @public */
export type EnvironmentState =
  | 'awake'
  | 'partly-asleep'
  | 'falling-asleep'
  | 'asleep'
  | 'waking'
  | 'failed'
  | 'stopped';

/** What others have stopped counts only where there is nothing else. */
export function stateOfAll(states: SleepState[]): EnvironmentState {
  const has = (state: SleepState) => states.includes(state);
  if (has('failed')) return 'failed';
  if (has('waking')) return 'waking';
  if (has('awake') || has('idle'))
    return has('asleep') ? 'partly-asleep' : 'awake';
  if (has('falling-asleep')) return 'falling-asleep';
  return has('asleep') ? 'asleep' : 'stopped';
}

const statusOf = ({ resource }: Pick<Member, 'resource'>) =>
  resource?.status ?? {};
const weightOf = (members: Member[]) =>
  members.reduce((sum, { weight }) => sum + weight, 0);

/** Each workload counts by what it reserves. Where none reserves anything, all count alike. */
function lastWeekOfAll(members: Member[], now: number) {
  const isWeighed = weightOf(members) > 0;
  const weeks = members.map(member => ({
    ...lastWeekOf(statusOf(member), now),
    weight: isWeighed ? member.weight : 1,
  }));
  const total = (key: 'watched' | 'asleep' | 'dryRun') =>
    weeks.reduce((sum, week) => sum + week[key] * week.weight, 0);
  const percentOf = (key: 'asleep' | 'dryRun') =>
    Math.min(100, Math.round((100 * total(key)) / total('watched')));
  const met = weeks.flatMap(week => week.met).sort((a, b) => a - b);
  return total('watched') > 0
    ? {
        hoursWatched:
          weeks.reduce((most, { watched }) => Math.max(most, watched), 0) /
          HOUR,
        percentAsleep: percentOf('asleep'),
        percentInDryRun: percentOf('dryRun'),
        timesMetAsleep: met.filter(
          (time, at) => time - (met[at - 1] ?? 0) > ONE_VISIT,
        ).length,
      }
    : undefined;
}

export function abandonedSince(
  members: Pick<Member, 'workload' | 'resource' | 'settings'>[],
  now: number,
): string | undefined {
  const serving = members.filter(
    ({ workload }) => !workload.ofKind.isScheduled,
  );
  const since = serving.reduce(
    (last, member) =>
      Math.max(
        last,
        Date.parse(statusOf(member).unusedSince ?? '') || Infinity,
      ),
    0,
  );
  return serving.length > 0 &&
    serving.every(({ settings }) => abandonedFrom(since, settings) <= now)
    ? isoTime(since)
    : undefined;
}

function modeOf(
  inDryRun: number,
  all: number,
): 'live' | 'dry-run' | 'partly-dry-run' {
  if (inDryRun === 0) return 'live';
  return inDryRun === all ? 'dry-run' : 'partly-dry-run';
}

/** How one namespace of one cluster stands, by its managed workloads. The portal and the CLI both show this. */
export function standingOf<T extends Member>(members: T[], now: number) {
  const obstacles = [...Map.groupBy(members, member => obstacleOf(member, now))]
    .flatMap(([cause, some]) =>
      cause
        ? { cause, members: some.toSorted((a, b) => b.weight - a.weight) }
        : [],
    )
    .sort((a, b) => weightOf(b.members) - weightOf(a.members));
  const inDryRun = members.filter(({ settings }) => settings.values['dry-run']);
  const lastWeek = lastWeekOfAll(members, now);
  const [goesLiveAt] = inDryRun
    .flatMap(({ resource }) => resource?.annotations[LIVE_FROM] ?? [])
    .sort();
  return {
    state: stateOfAll(
      members.map(member => sleepStateOf(member.workload, statusOf(member))),
    ),
    mode: modeOf(inDryRun.length, members.length),
    lastWeek,
    obstacles,
    // What would lose data merely stays awake.
    isReady:
      inDryRun.length > 0 &&
      lastWeek !== undefined &&
      lastWeek.hoursWatched * HOUR >= LONG_ENOUGH &&
      obstacles.every(({ cause }) => cause === 'data'),
    goesLiveAt,
    abandonedSince: abandonedSince(members, now),
  };
}
