import { pointerTo } from '../objects/pointer';

export type Scalar = string | number | boolean;

/** Sets the way's field to `value`, after which the workload has the count `replicas`. `null` removes the field. */
export interface SpecWrite {
  type: 'down' | 'up';
  replicas: number;
  value: Scalar | null;
  subresource?: 'scale';
}

/** What a wake needs beside the count. A scale to zero and a CronJob need none. */
export type WayRecord =
  | { way: 'scale'; floor: number }
  /** Without `was`, the field was absent. */
  | { way: 'switch'; was?: Scalar }
  | { way: 'shrink' };

/** A way to sleep. Its record is a count, and for some ways a `WayRecord` too. */
export interface SleepWay {
  id: WayRecord['way'];
  /** What it changes in the workload, which is what verdicts and fixes are about. */
  path: string[];
  /** The map that holds it, if a server-side apply replaces that map whole. */
  atomicAt?: string[];
  /** The field in words, and what holds that, with dots. */
  field: string;
  parent: string;
  /** Whether the count is one of pods, which a person or an autoscaler may choose. */
  countsPods: boolean;
  /** Whether it writes the workload's field, which a tool or an autoscaler can then set back. */
  writesField: boolean;
  /** Whether it takes pods away, and with them all that they hold. */
  stopsPods: boolean;
  /** Only Napwake puts a workload to sleep in this way, so its sleep needs no other record. */
  isOwnRecord?: boolean;
  /** Pods go on serving while it sleeps. */
  stillServes?: boolean;
  record?: WayRecord;
  /** Throws a `ZodError` for an object of another shape. */
  countIn(object: unknown): number;
  isAsleep(count: number): boolean;
  down(): SpecWrite;
  up(count: number): SpecWrite;
  /** This way as a pause with that record uses it. A record of another way changes nothing. */
  with(record: WayRecord): SleepWay;
}

/** What all ways have in common that write the field at `path`. */
export const fieldAt = (path: string[]) => ({
  writesField: true,
  stopsPods: true,
  path,
  field: path.at(-1) ?? '',
  parent: path.slice(0, -1).join('.'),
});

export const pointerOf = ({ way }: { way: SleepWay }) => pointerTo(way.path);

/** Whether a JSON pointer leads to the field that a pause changes, or to what holds it. */
export const isCoveredBy = (pointer: string, workload: { way: SleepWay }) =>
  `${pointerOf(workload)}/`.startsWith(`${pointer}/`);

export const floorIn = (record: WayRecord | undefined) =>
  record?.way === 'scale' ? record.floor : 0;

export const isShrink = (pause: { way?: WayRecord } | undefined) =>
  pause?.way?.way === 'shrink';

/** Whoever put it to sleep. */
export const isAsleep = (workload: { way: SleepWay; replicas: number }) =>
  workload.way.isAsleep(workload.replicas);

export const servesAsleep = (workload: { way: SleepWay; replicas: number }) =>
  workload.way.stillServes === true &&
  isAsleep(workload) &&
  workload.replicas > 0;

export const isReady = (workload: {
  way: SleepWay;
  replicas: number;
  readyReplicas: number;
}) => !isAsleep(workload) && workload.readyReplicas >= workload.replicas;
