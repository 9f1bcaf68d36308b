import { SECOND } from '../../model';
import { IdleLevel } from '../record/status';

/** What one sample of metrics-server covers. */
export const CPU_READING = 15 * SECOND;
/** Two minutes, which is a whole number of the usual probes, scrapes and Go's forced collections. */
const WINDOW = 8;
/** A new pod is busy with its own start. */
const WARM_UP = 12;
const WINDOWS_TO_LEARN = 8;

const LEAST_RISE = 0.22;
const RISE_BY_NOISE = 2;
/** With more, a clear rise would be no clearer than the fixed rule. */
const MOST_NOISE = 0.3;
/** A few queries never show in a database's CPU, so a small rise there is only its node getting busy. */
const NOISE_OF_A_STORE = 0.2;
/** Up to this, a steady use may be idling even with a small request or none. Beyond both it may be work. */
export const SURELY_LITTLE = 0.01;
/** Below this, a reading is rounding. */
const LEAST_LEVEL = 0.00002;

/** Of its distance from a window. Far below, the level falls quickly, since only use or a start can have put it too high. It climbs slowly, since a rise may be use. */
const [FALL, SINK, CLIMB, SPREAD] = [0.5, 0.1, 0.05, 0.05];
/** In each window of light use, so that a lasting change, such as a new probe, is taken for idle within a day. */
const CREEP = 0.002;

/** All that is known of one version of a workload. It is at most sixteen readings and two figures. */
export interface IdleModel {
  recent: number[];
  /** Readings since its pods last changed. */
  age: number;
  /** The windows so far, until it has enough. */
  first: number[];
  learned?: IdleLevel;
  /** Of a database or a broker. */
  isStore: boolean;
}

/** What Napwake keeps of a workload's CPU between two readings. */
export interface CpuMemory {
  model: IdleModel;
  template: string;
  /** Which pods it had, when it was last read, and what the busiest used. */
  pods: string;
  readAt: number;
  cores: number;
}

export const newModel = (isStore: boolean, learned?: IdleLevel): IdleModel => ({
  isStore,
  recent: [],
  age: 0,
  first: [],
  learned,
});

/** After a gap, or once its pods are others. What was learned still holds. */
export const restarted = (model: IdleModel): IdleModel => ({
  ...model,
  recent: [],
  age: 0,
});

/**
 * It is `learned` if Napwake goes by the learned idle usage. Any other value says why a fixed threshold decides.
 * @public
 */
export type IdleVerdict = 'learning' | 'noisy' | 'steady-load' | 'learned';

/** `fixed` is the fixed rule's threshold in cores, and 0 without a request. */
export function verdictOnLevel(
  learned: IdleLevel | undefined,
  fixed: number,
): IdleVerdict {
  if (!learned) return 'learning';
  if (learned.level > Math.max(fixed, SURELY_LITTLE)) return 'steady-load';
  return learned.noise > MOST_NOISE ? 'noisy' : 'learned';
}

/** The cores above which one reading is use. `undefined` if nothing can be said. */
export function burstAbove(
  learned: IdleLevel | undefined,
  fixed: number,
): number | undefined {
  const verdict = verdictOnLevel(learned, fixed);
  // The fixed rule stands, unless idling alone would trip it.
  if (learned && verdict === 'learned' && learned.level > fixed / 3)
    return Math.max(fixed, learned.level + SURELY_LITTLE);
  return fixed || (verdict === 'learning' ? undefined : SURELY_LITTLE);
}

/** The cores above which two minutes are use. */
export const riseAbove = ({ level, noise }: IdleLevel) =>
  level * Math.exp(Math.max(LEAST_RISE, RISE_BY_NOISE * noise));

const sorted = (values: number[]) => values.toSorted((a, b) => a - b);
const meanOf = (values: number[]) =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/**
 * Without what may be a garbage collection or a timer. A scrape lifts every other reading,
 * and would hide a spike among the rest, so each of the two series loses its highest.
 */
function usualIn(recent: number[]): number {
  const usual = [0, 1].flatMap(series =>
    sorted(recent.filter((_, at) => at % 2 === series)).slice(0, -1),
  );
  return Math.max(LEAST_LEVEL, meanOf(usual));
}

/** From the quieter half, since somebody may have used it meanwhile. */
function firstLevel(windows: number[]): IdleLevel {
  const quiet = sorted(windows).slice(0, WINDOWS_TO_LEARN / 2);
  const level = quiet.at(-1) ?? LEAST_LEVEL;
  return { level, noise: meanOf(quiet.map(one => Math.log(level / one))) };
}

function paceAt(distance: number): number {
  if (distance > 0) return CLIMB;
  return distance < -2 * MOST_NOISE ? FALL : SINK;
}

function nextLevel(
  learned: IdleLevel,
  usual: number,
  fixed: number,
): IdleLevel {
  const { level, noise } = learned;
  const distance = Math.log(usual / level);
  // What the fixed rule calls busy is never learned as idle.
  if (usual > riseAbove(learned))
    return usual > (fixed || SURELY_LITTLE)
      ? learned
      : { level: level * (1 + CREEP), noise };
  // Nor is it reached by a slow rise.
  const most = level <= fixed && fixed < SURELY_LITTLE ? fixed : Infinity;
  return {
    level: Math.min(most, level * Math.exp(distance * paceAt(distance))),
    noise:
      noise + SPREAD * (Math.min(Math.abs(distance), 2 * MOST_NOISE) - noise),
  };
}

const withLevel = (
  model: IdleModel,
  { level, noise }: IdleLevel,
): IdleModel => ({
  ...model,
  first: [],
  learned: {
    level,
    noise: Math.max(noise, model.isStore ? NOISE_OF_A_STORE : 0),
  },
});

/** `cores` is what its busiest pod used in the last 15 seconds. */
export function withCpuReading(
  model: IdleModel,
  cores: number,
  fixed: number,
): IdleModel {
  const age = model.age + 1;
  if (age <= WARM_UP) return { ...model, age };
  const next = {
    ...model,
    age,
    recent: [...model.recent, cores].slice(-WINDOW),
  };
  if ((age - WARM_UP) % WINDOW !== 0) return next;
  const usual = usualIn(next.recent);
  if (model.learned)
    return withLevel(next, nextLevel(model.learned, usual, fixed));
  const first = [...model.first, usual];
  return first.length < WINDOWS_TO_LEARN
    ? { ...next, first }
    : withLevel(next, firstLevel(first));
}

/** Whether the last two minutes were clearly above its idle level. */
export const hasRisen = ({ learned, recent }: IdleModel, fixed: number) =>
  learned !== undefined &&
  verdictOnLevel(learned, fixed) === 'learned' &&
  recent.length === WINDOW &&
  usualIn(recent) > riseAbove(learned);

/** Whether each of a row of readings is use, as the controller would have judged it. `undefined` where it could not have said. */
export function replayedUse(
  fixed: number,
  isStore = false,
): (cores: number, isNewPod?: boolean) => boolean | undefined {
  let model = newModel(isStore);
  return (cores, isNewPod) => {
    model = withCpuReading(isNewPod ? restarted(model) : model, cores, fixed);
    const burst = burstAbove(model.learned, fixed);
    return burst === undefined
      ? undefined
      : cores > burst || hasRisen(model, fixed);
  };
}
