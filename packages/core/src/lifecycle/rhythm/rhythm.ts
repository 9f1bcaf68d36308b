import { LRUCache } from 'lru-cache';
import { DAY, isoTime, Period, startOfDay } from '../../model';
import { SLOT, slotAt, SLOTS_A_DAY, Week, weekOf } from './week';

/** What `idle-after: auto` keeps in a status. It is the use itself, so a later model can read it too. */
export interface StoredRhythm {
  /** When it began to learn. */
  since: string;
  /** A bit for each half hour from `from` on, in hex with the lowest bit first. It is set if the workload was used. */
  from: string;
  used: string;
  /** How long its pods took to get ready after the last wake. */
  startSeconds?: number;
  /** The history was made up, for a demonstration. */
  isSample?: boolean;
}

const DAYS_KEPT = 56;
const DAYS_TO_LEARN = 14;

const oldestSlotAt = (now: number) =>
  (Math.floor(now / DAY) - DAYS_KEPT - 1) * SLOTS_A_DAY;

/** The used half hours of one workload's last eight weeks. */
export class Rhythm {
  #week: { today: number; week: Week } | undefined;

  /** `slots` are in order. */
  constructor(
    readonly since: number,
    readonly slots: number[] = [],
  ) {}

  /** From then on it has seen enough. */
  get learnedAt(): number {
    return startOfDay(this.since) + (DAYS_TO_LEARN + 1) * DAY;
  }

  /** Only the whole days before `now` count, so that it changes once a day. */
  weekAt(now: number): Week {
    const today = Math.floor(now / DAY);
    if (this.#week?.today !== today)
      this.#week = {
        today,
        week: weekOf(
          this.slots,
          Math.max(today - DAYS_KEPT, Math.ceil(this.since / DAY)),
          today,
        ),
      };
    return this.#week.week;
  }

  /** For a replay, in which time only goes forward. */
  note({ start, end }: Period): void {
    for (
      let slot = Math.max(slotAt(start), (this.slots.at(-1) ?? -Infinity) + 1);
      slot <= slotAt(Math.max(start, end - 1));
      slot++
    )
      this.slots.push(slot);
    const kept = oldestSlotAt(start);
    while ((this.slots[0] ?? kept) < kept) this.slots.shift();
  }
}

function slotsIn({ from, used }: StoredRhythm): number[] {
  const first = slotAt(Date.parse(from));
  return [...used].flatMap((digit, at) =>
    [0, 1, 2, 3]
      .filter(bit => (parseInt(digit, 16) >> bit) & 1)
      .map(bit => first + 4 * at + bit),
  );
}

// Each reconcile of such a workload needs its week, and a status changes more often than its rhythm.
const decoded = new LRUCache<string, Rhythm, StoredRhythm>({
  max: 2000,
  memoMethod: (_key, _stale, { context }) =>
    new Rhythm(Date.parse(context.since), slotsIn(context)),
});

export const rhythmIn = (stored: StoredRhythm) =>
  decoded.memo(stored.since + stored.from + stored.used, { context: stored });

/** The same object if these times add nothing. One that lies ahead, after a jump of the clock, is dropped. */
export function withUses(
  stored: StoredRhythm,
  times: number[],
  now: number,
): StoredRhythm {
  const { slots, since } = rhythmIn(stored);
  const isKept = (slot: number) =>
    slot >= oldestSlotAt(now) && slot <= slotAt(now);
  const added = times
    .filter(time => time >= since)
    .map(slotAt)
    .filter(slot => isKept(slot) && !slots.includes(slot));
  if (added.length === 0) return stored;
  const all = [...new Set([...slots.filter(isKept), ...added])];
  const first = Math.min(...all);
  const digits = Array<number>(
    Math.floor((Math.max(...all) - first) / 4) + 1,
  ).fill(0);
  for (const slot of all)
    digits[(slot - first) >> 2] =
      (digits[(slot - first) >> 2] ?? 0) | (1 << ((slot - first) % 4));
  return {
    ...stored,
    from: isoTime(first * SLOT),
    used: digits.map(digit => digit.toString(16)).join(''),
  };
}
