import { isAsleep, MINUTE, PAUSED_REPLICAS, Workload } from '../../model';
import { Pause, WorkloadStatus } from '../record/status';
import { Reconcile } from './observation';

// A tool that is told to leave the count alone does so by writing back the count that it has read.
// If a pause or a wake came between its read and its write, it undoes that without meaning to.

/** More than this is no longer a late write, so the tool's rules were misread. */
const MOST_ECHOES = 5;
/** A sync writes within this time of its read, also for a large app. */
const ECHO_WITHIN = 5 * MINUTE;

/** The name of the tool that alone wrote the present count, if it never writes one of its own. */
function echoingTool({ workload, tools, judgement }: Reconcile) {
  const owners = workload.managers.filter(one => one.ownsReplicas);
  if (owners.length === 0 || !owners.every(({ name }) => tools.fights(name)))
    return undefined;
  const { by, activity } = judgement() ?? {};
  return activity?.keepsLiveCount &&
    owners.every(({ name }) => tools.ofManager(name) === by)
    ? by?.name
    : undefined;
}

/** The workload as its last pause would see it, in which one replica may be asleep. */
export const asLastPaused = (
  workload: Workload,
  { lastPause }: WorkloadStatus,
): Workload =>
  lastPause?.way
    ? { ...workload, way: workload.way.with(lastPause.way) }
    : workload;

/** A pin has our mark, so a tool that has written one has only copied it. */
function toolEchoingPin({ autoscalers, tools }: Reconcile, { way }: Workload) {
  const { pinnedAt, managers = [] } = autoscalers().keda ?? {};
  if (pinnedAt === undefined || !way.isAsleep(pinnedAt)) return undefined;
  const owners = managers
    .filter(one => one.annotations.includes(PAUSED_REPLICAS))
    .map(({ name }) => tools.ofManager(name));
  return owners.includes(undefined) ? undefined : owners[0]?.name;
}

/** The tool that has written back the count or the KEDA pin of a pause that is over. */
export function echoOfEndedPause(reconcile: Reconcile): string | undefined {
  const { lastPause, pause, observed } = reconcile.status;
  if (!lastPause || pause || (lastPause.echoes ?? 0) >= MOST_ECHOES)
    return undefined;
  const workload = asLastPaused(reconcile.workload, reconcile.status);
  if (
    workload.uid !== observed?.uid ||
    workload.way.isAsleep(lastPause.replicas)
  )
    return undefined;
  return (
    toolEchoingPin(reconcile, workload) ??
    (isAsleep(workload) ? echoingTool(reconcile) : undefined)
  );
}

/** The tool that has written back the count from before a pause. Twice in a row, that is a conflict. */
export const echoOfOldCount = (reconcile: Reconcile, pause: Pause) =>
  reconcile.workload.replicas === pause.previousReplicas &&
  reconcile.now < Date.parse(pause.pausedAt) + ECHO_WITHIN &&
  !reconcile.status.lastPause?.wasEchoed
    ? echoingTool(reconcile)
    : undefined;

/** Until then an echo of its last pause may still come, so the status must stay. */
export const echoPossibleUntil = ({
  status: { lastPause },
  judgement,
}: Reconcile) =>
  lastPause && judgement()?.activity?.keepsLiveCount
    ? Date.parse(lastPause.endedAt) + ECHO_WITHIN
    : 0;
