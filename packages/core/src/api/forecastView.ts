import {
  expectedUseIn,
  FIXED_DEFAULT,
  learns,
  lengthOf,
  nextExpectedUse,
  Observation,
  replayPast,
  Rhythm,
  SLOT,
  slotAt,
  SLOTS_A_WEEK,
} from '../lifecycle';
import { asIsoPeriod, HOUR, isoTime, Settings, WEEK } from '../model';
import { ForecastView } from './workloadTypes';

/** The last seven days by the rules, from the half hours that were used. */
function lastWeekUnder(
  settings: Settings,
  { since, slots }: Rhythm,
  now: number,
) {
  const span = { start: Math.max(since, now - WEEK), end: now };
  // A use is taken to lie in the middle third of its half hour.
  const uses = slots
    .map(slot => ({ start: (slot + 1 / 3) * SLOT, end: (slot + 2 / 3) * SLOT }))
    .filter(({ start }) => start >= span.start);
  const before = new Rhythm(since, slots.slice(0, slots.length - uses.length));
  const { asleep, coldStarts } = replayPast({ span, uses }, settings, before);
  return {
    hoursAsleep: Math.round(lengthOf(asleep) / HOUR),
    coldStarts: coldStarts.length,
  };
}

/** What `idle-after: auto` has learned, and what follows from it. */
export function forecastOf(
  observation: Observation,
  now: number,
): ForecastView | undefined {
  const { settings, resource } = observation;
  const rhythm = learns(settings) ? observation.rhythm() : undefined;
  if (!rhythm || !resource) return undefined;
  const { status } = resource;
  const reconcile = { ...observation, status, now };
  const isLearning = now < rhythm.learnedAt;
  const expected = expectedUseIn(reconcile, now + WEEK);
  const nextWake = status.pause
    ? nextExpectedUse(reconcile, status.pause)
    : expected.find(
        ({ start }) =>
          start > (Date.parse(status.nextPause?.time ?? '') || now),
      );
  const { visits } = rhythm.weekAt(now);
  const monday = slotAt(Date.UTC(2024, 0, 1));
  const fixed = {
    ...settings,
    values: {
      ...settings.values,
      'idle-after': FIXED_DEFAULT,
    },
  };
  return {
    isLearning,
    learnedAt: isoTime(rhythm.learnedAt),
    isSample: status.rhythm?.isSample,
    week: visits.map(
      (_, at) =>
        Math.round((visits[(monday + at) % SLOTS_A_WEEK] ?? 0) * 1000) / 1000,
    ),
    expected: expected.map(asIsoPeriod),
    nextWake: nextWake && isoTime(nextWake.start),
    lastWeek: isLearning
      ? undefined
      : {
          auto: lastWeekUnder(settings, rhythm, now),
          fixed: lastWeekUnder(fixed, rhythm, now),
        },
  };
}
