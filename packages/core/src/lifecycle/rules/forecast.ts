import {
  DAY,
  fact,
  MINUTE,
  Period,
  SECOND,
  SETTINGS,
  Settings,
  startOfDay,
} from '../../model';
import { SleepRule, WakeRule } from '../decision/rule';
import { Reconcile } from '../observation/observation';
import { sleepsByTimetable } from '../onboarding/settingsOf';
import { expectedUse, waitAfterUse } from '../rhythm/forecast';
import { Rhythm } from '../rhythm/rhythm';

export const FIXED_DEFAULT = SETTINGS['idle-after'].byDefault.value as number;
/** Beside what its pods and its dependencies take. */
const SPARE_TIME = 3 * MINUTE;

/** A timetable that decides leaves nothing to learn. */
export const learns = (settings: Settings) =>
  settings.values['idle-after'] === 'auto' && !sleepsByTimetable(settings);

/** Its rhythm, once that has seen enough. */
function learnedBy({ settings, rhythm, now }: Reconcile): Rhythm | undefined {
  const known = learns(settings) ? rhythm() : undefined;
  return known && known.learnedAt <= now ? known : undefined;
}

/** The time without use before a pause. */
export function idleAfterIn(reconcile: Reconcile): number | 'never' {
  const { 'idle-after': chosen, 'cold-start-cost': cost } =
    reconcile.settings.values;
  if (chosen !== 'auto') return chosen;
  return learnedBy(reconcile) ? waitAfterUse(cost) : FIXED_DEFAULT;
}

/** Up to the first that ends after `until`. */
export function expectedUseIn(reconcile: Reconcile, until: number): Period[] {
  const {
    settings: { values },
    status,
    waits,
    now,
  } = reconcile;
  const rhythm = learnedBy(reconcile);
  if (!rhythm) return [];
  const lead =
    SPARE_TIME +
    (status.rhythm?.startSeconds ?? 0) * SECOND +
    reconcile.neighbours().depth * waits.dependencies;
  return expectedUse(
    rhythm,
    {
      coldStartCost: values['cold-start-cost'],
      lead,
      daysOff: values['days-off'],
    },
    now,
    until,
  );
}

/** The forecast changes with each new day. */
const nextDay = ({ now }: Reconcile) => startOfDay(now) + DAY;

export const useIsExpected: SleepRule = reconcile => {
  if (!learns(reconcile.settings)) return [];
  const windows = expectedUseIn(
    reconcile,
    reconcile.now + waitAfterUse(reconcile.settings.values['cold-start-cost']),
  );
  const by = fact('by-forecast');
  return [
    ...windows.map(period => ({ kind: 'window' as const, ...period, by })),
    { kind: 'recheck', end: nextDay(reconcile) },
  ];
};

/** As with hours, a person's pause inside a period lasts until the next one starts. */
export function nextExpectedUse(
  reconcile: Reconcile,
  { pausedAt, reason = 'request', until }: Parameters<WakeRule>[1],
): Period | undefined {
  if (until || reason === 'component') return undefined;
  const isDue = ({ start }: Period) =>
    reason !== 'request' || start > Date.parse(pausedAt);
  const [first] = expectedUseIn(reconcile, reconcile.now);
  return !first || isDue(first)
    ? first
    : expectedUseIn(reconcile, first.end).find(isDue);
}

export const forecastWakes: WakeRule = (reconcile, pause) =>
  learns(reconcile.settings)
    ? {
        reason: 'forecast',
        why: fact('use-expected'),
        at: Math.min(
          nextExpectedUse(reconcile, pause)?.start ?? Infinity,
          nextDay(reconcile),
        ),
      }
    : undefined;
