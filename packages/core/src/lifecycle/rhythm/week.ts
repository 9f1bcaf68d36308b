import { DAY, MINUTE } from '../../model';

/** History is kept, and use is expected, by the half hour. A slot is the number of one since 1970. */
export const SLOT = 30 * MINUTE;
export const SLOTS_A_DAY = DAY / SLOT;
export const SLOTS_A_WEEK = 7 * SLOTS_A_DAY;

export const slotAt = (time: number) => Math.floor(time / SLOT);

// docs/performance.md says how these were chosen.
/** Use that follows use would have found it awake anyway. */
const WEIGHT_OF_A_SEQUEL = 0.4;
/** The long memory knows the habit, and the short one follows a change of it, or of the clock. */
const MEMORY = { longDays: 42, shortDays: 2.5, shortWeight: 2 };
const BLUR_SLOTS = 1.5;
/** A day with this share of a usual working day's use is one, and borrows half of its weight from the others. */
const WORKING_DAY = 0.4;

/** How much of a new visit the use at `index` of the used slots is. */
export const visitAt = (slots: number[], index: number) =>
  (slots[index] ?? 0) - (slots[index - 1] ?? -Infinity) <= 2
    ? WEIGHT_OF_A_SEQUEL
    : 1;

/** The visits to expect in each half hour of the week. */
export interface Week {
  /** By slot, modulo a week. */
  visits: number[];
  mean: number;
  /** The quietest slot of the day. It stands for the night, so that no time zone is needed. */
  dayStart: number;
}

const sumOf = (values: number[]) =>
  values.reduce((sum, value) => sum + value, 0);
const modulo = (value: number, size: number) => ((value % size) + size) % size;

function blurOf(width: number): (day: number[]) => number[] {
  const reach = Math.ceil(3 * width);
  const bell = Array.from({ length: 2 * reach + 1 }, (_, at) =>
    Math.exp(-(((at - reach) / width) ** 2) / 2),
  );
  const total = sumOf(bell);
  return day =>
    day.map(
      (_, slot) =>
        bell.reduce(
          (sum, weight, at) =>
            sum + weight * (day[modulo(slot + at - reach, SLOTS_A_DAY)] ?? 0),
          0,
        ) / total,
    );
}

const [blurred, blurredWidely] = [blurOf(BLUR_SLOTS), blurOf(3)];

const weightAt = (daysAgo: number) => 2 ** (-daysAgo / MEMORY.longDays);

/** From the used `slots` in the days from `firstDay` up to, but not including, `today`. All days share one shape. */
export function weekOf(slots: number[], firstDay: number, today: number): Week {
  const watched = Array<number>(7).fill(0);
  for (let day = firstDay; day < today; day++)
    watched[day % 7] = (watched[day % 7] ?? 0) + weightAt(today - day);
  const shape = Array<number>(SLOTS_A_DAY).fill(0);
  const visits = slots.flatMap((slot, index) => {
    const day = Math.floor(slot / SLOTS_A_DAY);
    if (day < firstDay || day >= today) return [];
    const [visit, weight] = [visitAt(slots, index), weightAt(today - day)];
    const recency =
      MEMORY.shortWeight * 2 ** (-(today - 1 - day) / MEMORY.shortDays);
    shape[slot % SLOTS_A_DAY] =
      (shape[slot % SLOTS_A_DAY] ?? 0) + visit * (weight + recency);
    return { slot, count: (visit * weight) / (watched[day % 7] ?? 1) };
  });

  const wide = blurredWidely(shape);
  const quietest = Math.min(...wide);
  // Of a night without any use, its middle.
  const night = blurredWidely(wide.map(value => Number(value <= quietest)));
  const dayStart = night.indexOf(Math.max(...night));
  const dayOf = (slot: number) =>
    modulo(Math.floor((slot - dayStart) / SLOTS_A_DAY), 7);
  const byDay = Array<number>(7).fill(0);
  for (const { slot, count } of visits)
    byDay[dayOf(slot)] = (byDay[dayOf(slot)] ?? 0) + count;
  const usual = byDay.toSorted((a, b) => b - a)[2] ?? 0;
  const working = byDay.filter(
    count => count > 0 && count >= WORKING_DAY * usual,
  );
  const pooled = byDay.map(count =>
    working.includes(count)
      ? (count + sumOf(working) / working.length) / 2
      : count,
  );

  const [smooth, total] = [blurred(shape), sumOf(shape) || 1];
  const week = Array<number>(SLOTS_A_WEEK);
  for (let slot = 0; slot < SLOTS_A_WEEK; slot++)
    week[slot] =
      ((pooled[dayOf(slot)] ?? 0) * (smooth[slot % SLOTS_A_DAY] ?? 0)) / total;
  return { visits: week, mean: sumOf(byDay) / SLOTS_A_WEEK, dayStart };
}
