import {
  IndexedObject,
  isSameJson,
  ObjectLookup,
  ObjectSource,
  StringMap,
  WorkloadRef,
} from '../../model';

/** The most pressing comes first. */
export const NEEDS = [
  /** It cannot go on until this workload is healthy. */
  'waits-for-it',
  /** A hook or a test runs, which may call the workload. */
  'runs-hook',
  /** It is about to change the workload, or to check its health. */
  'changes-it',
  /** It waits for something else, which may not start without the workload. */
  'may-need-it',
  'none',
] as const;

/** A sync, reconcile or upgrade that is coming or under way, as one workload is concerned by it. */
export interface Sync {
  /** The tool's own object. */
  by: { kind: string; name: string };
  /** Stays the same while that object works on one release, also when it tries again. */
  id: string;
  need: (typeof NEEDS)[number];
}

/** One workload, or all that have these labels, in any cluster. */
export type Touched = WorkloadRef | { labels: StringMap };

export const mostPressing = <T extends Sync>(syncs: T[]): T | undefined =>
  syncs.toSorted((a, b) => NEEDS.indexOf(a.need) - NEEDS.indexOf(b.need))[0];

/** Either object is `undefined` for an addition or a removal. */
export interface ObjectChange {
  cluster: string;
  index: ObjectLookup;
  source: ObjectSource;
  now: IndexedObject | undefined;
  before: IndexedObject | undefined;
}

/** The object before and after, if it is of that source and `part` of it has changed. */
export function changeOf<T extends IndexedObject>(
  change: ObjectChange,
  source: ObjectSource<T>,
  part: (object: T) => unknown,
): T[] {
  if (change.source !== source) return [];
  const both = [change.before, change.now] as (T | undefined)[];
  const [before, now] = both.map(one => one && part(one));
  return isSameJson(before, now) ? [] : both.filter(one => one !== undefined);
}
