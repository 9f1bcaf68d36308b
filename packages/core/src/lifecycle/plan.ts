import { Freeze, freezesAround } from '../policies/policy';
import { merged, periodAt, periodsAround } from '../schedules/periods';
import { shownSetting } from '../settings/settingsOf';
import { describeSource } from '../settings/source';
import { clockTime } from '../text/time';
import { endOfBackOff } from './conflict';
import { heldBy } from './dependents';
import { earliestPause, Stay, stay } from './earliestPause';
import { namesOf } from './neighbourNames';
import { Observation } from './observation';
import { freezeAt, obstacleToAutomaticPause } from './obstacles';
import { AutomaticReason } from './status';
import { StatusDraft } from './statusDraft';

/** What the rules want for a workload that is awake, leaving its cycle aside. `message` says what happens next, and why. */
export type Plan =
  | Stay
  /** `isDue` once the time has come and nothing is in doubt. */
  | {
      kind: 'pause';
      message: string;
      time: number;
      reason: AutomaticReason;
      isIdle: boolean;
      isDue: boolean;
    };

type Hold = Freeze & { reason?: AutomaticReason };

/** The spans of time in which a rule keeps it awake. */
function holdsOf(
  { status, now }: StatusDraft,
  { settings, policies }: Observation,
): Hold[] {
  const named = (name: 'awake-hours' | 'active-until') =>
    `${name} of ${describeSource(shownSetting(settings, name).source)}`;
  const { awakeUntil } = status;
  const activeUntil = settings.values['active-until'];
  return [
    ...periodsAround(settings.values['awake-hours'], now).map(period => ({
      ...period,
      by: named('awake-hours'),
    })),
    ...freezesAround(policies, now),
    ...(activeUntil === undefined
      ? []
      : [{ start: 0, end: activeUntil, by: named('active-until') }]),
    ...(awakeUntil
      ? [
          {
            start: 0,
            end: Date.parse(awakeUntil.time),
            by: 'a wake request',
            reason: 'wake-expired' as const,
          },
        ]
      : []),
  ];
}

export function planPause(draft: StatusDraft, observation: Observation): Plan {
  const { now } = draft;
  const obstacle = obstacleToAutomaticPause(observation);
  if (obstacle && !obstacle.passes) return stay(`stays awake. ${obstacle.why}`);
  const holders = heldBy(observation);
  if (holders.length > 0) return stay(`held awake by ${namesOf(holders)}`);

  const holds = holdsOf(draft, observation);
  const [hold] = holds
    .filter(period => periodAt([period], now))
    .sort((a, b) => b.end - a.end);
  for (const { start, end } of holds)
    [start, end].forEach(time => draft.reached(time));
  const held =
    hold && `held awake by ${hold.by} until ${clockTime(hold.end, now)}`;

  const earliest = earliestPause(draft, observation);
  if ('kind' in earliest)
    return held && earliest.kind === 'stay' && !earliest.signalProblem
      ? stay(held)
      : earliest;

  const backOff = endOfBackOff(draft, observation);
  const wanted =
    backOff >= earliest.time && backOff > 0
      ? {
          time: backOff,
          reason: 'conflict' as const,
          because: 'after GitOps conflict',
        }
      : earliest;
  // A CronJob goes with a component that a person paused inside its hours too.
  const time =
    earliest.time === 0 &&
    earliest.reason === 'component' &&
    !freezeAt(observation, now)
      ? backOff
      : (periodAt(merged(holds), Math.max(wanted.time, now))?.end ??
        wanted.time);
  // A pause by idleness needs a reading from after its time, so that no use just before it is missed.
  const isConfirmed =
    earliest.idleFrom === undefined ||
    (!observation.signals().problem &&
      (observation.signals().readAt ?? 0) >= time);
  const verb = observation.settings.values['dry-run']
    ? 'would pause'
    : 'pauses';
  let message = `${verb} at ${clockTime(time, now)} (${wanted.because})`;
  if (held)
    message = `${held}, and ${verb} ${time === hold.end ? 'then' : `at ${clockTime(time, now)}`} (${wanted.because})`;
  else if (obstacle && time <= now)
    message = `${verb} shortly. ${obstacle.why}`;
  return {
    kind: 'pause',
    message,
    time,
    reason:
      earliest.reason === 'component'
        ? 'component'
        : (hold?.reason ?? wanted.reason),
    isIdle:
      !hold &&
      wanted.reason === 'idle' &&
      draft.reached(earliest.idleFrom ?? 0),
    isDue: draft.reached(time) && !obstacle && isConfirmed,
  };
}
