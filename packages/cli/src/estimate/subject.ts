import {
  Past,
  Period,
  resolveSettings,
  Resources,
  StringMap,
  Verdict,
  WorkloadRef,
} from '@napwake/core';

/** A workload to replay, with all that is known of its past. */
export interface Studied extends Past {
  name: string;
  namespace?: string;
  kind?: string;
  /** Who made each use, where that is known. */
  who?: (string | undefined)[];
  /** What sleep frees. */
  reserved?: Resources;
  /** Its own settings. `--set` comes before them. */
  settings: StringMap;
  /** It stays awake while one of these is. */
  dependents: Studied[];
  /** Why its savings are not counted in the total. */
  setAside?: Verdict;
  /** The fixed rule had to stand in for `cpu-threshold: auto`. */
  isCoarse?: boolean;
}

/** One that gets no replay. */
export interface LeftOut extends WorkloadRef {
  why: string;
}

export interface Study {
  source: 'activity' | 'prometheus' | 'snapshot';
  span: Period;
  workloads: Studied[];
  leftOut: LeftOut[];
}

export const titleOf = ({
  namespace,
  kind,
  name,
}: Pick<Studied, 'namespace' | 'kind' | 'name'>) =>
  [namespace, kind?.toLowerCase(), name].filter(Boolean).join('/');

export const settingsFrom = (values: StringMap) =>
  resolveSettings([{ source: { kind: 'workload' }, values }]);
