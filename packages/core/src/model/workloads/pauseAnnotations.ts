import { z } from 'zod';
import {
  DEPLOY_PROBE,
  PAUSE_ENDED,
  PAUSED_FROM,
  PAUSED_WAY,
} from '../objects/names';
import { isSameJson, parseJson } from '../parsing/json';
import { scalarSchema } from '../ways/switch';
import { isAsleep, isShrink, WayRecord } from '../ways/way';
import { Workload } from './workload';

/** The part of a ManagedWorkload's status that is a pause's other record. */
interface PauseHolder {
  pause?: { previousReplicas: number; pausedAt: string; way?: WayRecord };
}

/** What `kubectl rollout undo` writes as, by kubectl version. */
const ROLLBACK_MANAGERS = ['kubectl', 'kubectl-rollout'];
const MOST_REPLICAS = 2 ** 31 - 1;

export const hasAnnotation = (workload: Workload) =>
  PAUSED_FROM in workload.annotations;

export function annotatedCount(workload: Workload): number | undefined {
  const text = workload.annotations[PAUSED_FROM]?.trim() ?? '';
  return /^[1-9]\d*$/.test(text) && Number(text) <= MOST_REPLICAS
    ? Number(text)
    : undefined;
}

const waySchema = z.union([
  z.object({ way: z.literal('scale'), floor: z.int().positive() }),
  z.object({ way: z.literal('switch'), was: scalarSchema.optional() }),
]);

export const annotatedWay = ({
  annotations,
}: Workload): WayRecord | undefined =>
  PAUSED_WAY in annotations
    ? waySchema.safeParse(parseJson(annotations[PAUSED_WAY])).data
    : undefined;

/** A rollback copies old annotations back from a ReplicaSet, so one that it wrote proves no pause. */
export const cameFromRollback = (workload: Workload) =>
  workload.managers.some(
    ({ name, applies, annotations }) =>
      !applies &&
      ROLLBACK_MANAGERS.includes(name) &&
      annotations.includes(PAUSED_FROM),
  );

/** The status still has a pause that is known to be over. */
export const hasEnded = (
  { annotations }: Workload,
  status: PauseHolder | undefined,
) =>
  PAUSE_ENDED in annotations &&
  annotations[PAUSE_ENDED] === status?.pause?.pausedAt;

/** Unless Git has the same, and would only set it again. */
const isOwnRecord = ({ way, lastAppliedSetsReplicas, managers }: Workload) =>
  way.isOwnRecord &&
  !(
    way.writesField &&
    (lastAppliedSetsReplicas ||
      managers.some(one => one.applies && one.ownsReplicas))
  );

/** The count to wake to, if Napwake paused this workload. Either record is enough, and status wins. */
export function recordedCount(
  workload: Workload,
  status: PauseHolder | undefined,
): number | undefined {
  if (!isAsleep(workload)) return undefined;
  if (isOwnRecord(workload)) return Math.max(workload.replicas, 1);
  return (
    (hasEnded(workload, status)
      ? undefined
      : status?.pause?.previousReplicas) ??
    (cameFromRollback(workload) ? undefined : annotatedCount(workload))
  );
}

/** Writes of our annotations on the workload. `null` removes one. */
export interface RecordWrite {
  type: 'record' | 'erase-record';
  annotations: Record<string, string | null>;
}

const NO_RECORD = {
  [PAUSED_FROM]: null,
  [PAUSED_WAY]: null,
  [PAUSE_ENDED]: null,
  [DEPLOY_PROBE]: null,
};

export function ensureRecord(
  workload: Workload,
  replicas: number,
  way: WayRecord | undefined,
  withProbe = false,
): RecordWrite[] {
  const hasWay = PAUSED_WAY in workload.annotations;
  if (
    annotatedCount(workload) === replicas &&
    hasWay === Boolean(way) &&
    isSameJson(annotatedWay(workload), way)
  )
    return [];
  const annotations = {
    [PAUSED_FROM]: String(replicas),
    ...((way || hasWay) && { [PAUSED_WAY]: way ? JSON.stringify(way) : null }),
    ...(withProbe && { [DEPLOY_PROBE]: 'true' }),
  };
  return [{ type: 'record', annotations }];
}

export const eraseRecord = ({ annotations }: Workload): RecordWrite[] =>
  Object.keys(NO_RECORD).some(key => key in annotations)
    ? [{ type: 'erase-record', annotations: NO_RECORD }]
    : [];

/** Erases the annotations, and marks the pause that the status has as over. */
export const withoutRecord = (status: PauseHolder = {}): RecordWrite[] => [
  {
    type: 'erase-record',
    annotations: {
      ...NO_RECORD,
      [PAUSE_ENDED]: status.pause?.pausedAt ?? null,
    },
  },
];

/**
 * Ends both records through the workload alone, so that neither can scale it a second time. A shrink has none there.
 * The pause tells which it was, since the workload may have been read with a newer status.
 */
export const endRecord = (
  workload: Workload,
  status: PauseHolder,
): RecordWrite[] =>
  status.pause &&
  !isShrink(status.pause) &&
  workload.way.writesField &&
  !isAsleep(workload) &&
  !hasEnded(workload, status)
    ? withoutRecord(status)
    : [];
