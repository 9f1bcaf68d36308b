import {
  dateOf,
  DAY,
  DaysOff,
  HOUR,
  isDayOff,
  MINUTE,
  Period,
  startOfDay,
} from '../../model';
import { Rhythm } from './rhythm';
import { SLOT, slotAt, SLOTS_A_DAY, SLOTS_A_WEEK, visitAt, Week } from './week';

// docs/performance.md says how these were chosen.
/** Visits that came, against those that were expected, tell a holiday or a busy day. `prior` is the doubt about that. */
const LEVEL = { prior: 3, halfLifeSlots: 24, slotsBack: 2 * SLOTS_A_DAY };
/** A busy workload's week is damped and a quiet one's raised, toward this many visits a half hour. */
const USUAL = { visits: 0.018, pull: 0.3 };
/** The visits an hour just after a use, and how fast that fades. */
const AFTER_USE = { visits: 1.6, fades: 35 * MINUTE };
const SHORTEST_WAIT = 10 * MINUTE;

export interface ForecastTerms {
  /** The unused time awake that one cold start is worth. */
  coldStartCost: number;
  /** How long before an expected use it wakes. */
  lead: number;
  daysOff?: DaysOff;
}

/** How long after a use another is still likely enough to be worth waiting for. */
export const waitAfterUse = (coldStartCost: number) =>
  Math.max(
    SHORTEST_WAIT,
    Math.round(
      (AFTER_USE.fades * Math.log((AFTER_USE.visits * coldStartCost) / HOUR)) /
        MINUTE,
    ) * MINUTE,
  );

/** The date of the working day that a slot is in. */
const dateAt = (slot: number, { dayStart }: Week) =>
  dateOf(
    (Math.floor((slot - dayStart) / SLOTS_A_DAY) * SLOTS_A_DAY +
      dayStart +
      SLOTS_A_DAY / 2) *
      SLOT,
  );

/**
 * The periods in which staying awake costs less than the cold starts that it spares, in order, if no more use comes.
 * It gives those that end after `now`, up to the first that ends after `until`, and looks eight days ahead at most.
 */
export function expectedUse(
  rhythm: Rhythm,
  { coldStartCost, lead, daysOff }: ForecastTerms,
  now: number,
  until: number,
): Period[] {
  const { slots } = rhythm;
  const week = rhythm.weekAt(now);
  const first = slotAt(startOfDay(now)) - LEVEL.slotsBack;
  const fading = 2 ** (-1 / LEVEL.halfLifeSlots);
  const worth =
    (coldStartCost / SLOT) * (week.mean / USUAL.visits) ** -USUAL.pull;
  const periods: Period[] = [];
  let [came, expected, isOff] = [0, 0, false];
  let next = slots.findLastIndex(slot => slot < first) + 1;
  for (
    let slot = first;
    week.mean > 0 && slot < slotAt(now + 8 * DAY);
    slot++
  ) {
    if (daysOff && (slot === first || slot % SLOTS_A_DAY === week.dayStart))
      isOff = isDayOff(daysOff, dateAt(slot, week));
    const visits = isOff ? 0 : (week.visits[slot % SLOTS_A_WEEK] ?? 0);
    const last = periods.at(-1);
    if (
      (visits * worth * (LEVEL.prior + came)) / (LEVEL.prior + expected) >=
      1
    ) {
      if (last?.end === slot * SLOT) last.end += SLOT;
      else periods.push({ start: slot * SLOT - lead, end: (slot + 1) * SLOT });
    } else if (last && last.end > until) break;
    came = came * fading + (slots[next] === slot ? visitAt(slots, next++) : 0);
    expected = expected * fading + visits;
  }
  return periods.filter(({ end }) => end > now);
}
