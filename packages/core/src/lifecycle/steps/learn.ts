import { isoTime, isReady, MINUTE, SECOND } from '../../model';
import { LONGEST_START } from '../decision/state';
import { amend } from '../decision/statusSteps';
import { Step } from '../decision/step';
import { Reconcile } from '../observation/observation';
import { WAKES_BY_USE } from '../record/status';
import { withUses } from '../rhythm/rhythm';
import { learns } from '../rules/forecast';

/** Pods are busy with their own start for a while after they are ready. */
const WARM_UP = 3 * MINUTE;

/** Something that a person did. A sync, a refusal and the end of a pause only put the next pause off. */
export function lastAct({
  status: { activity, conflict },
}: Reconcile): number[] {
  const isUse =
    activity && activity.time !== conflict?.time && !activity.isDelay;
  return isUse ? [Date.parse(activity.time)] : [];
}

/** After a wake that nobody asked for, a busy start is not use. A signal that sees callers is. */
export function lastReading({
  signals,
  status: { lastWake, rhythm, phase },
}: Reconcile): number[] {
  const { active, demand } = signals();
  if (!active) return [];
  const warmAt =
    Date.parse(lastWake?.time ?? '') +
    (rhythm?.startSeconds ?? 0) * SECOND +
    WARM_UP;
  const isOwnDoing =
    (phase === 'Resuming' || active.time < warmAt) &&
    !WAKES_BY_USE.includes(lastWake?.reason);
  return isOwnDoing && demand?.time !== active.time ? [] : [active.time];
}

/** It writes a status at most once for each half hour in which the workload is used. */
export const learnUse: Step = reconcile => {
  const { settings, status, workload, now } = reconcile;
  if (!learns(settings) || workload.ofKind.isScheduled) return {};
  const stored = status.rhythm ?? {
    since: isoTime(now),
    from: isoTime(now),
    used: '',
  };
  const rhythm = withUses(
    stored,
    [...lastAct(reconcile), ...lastReading(reconcile)],
    now,
  );
  return rhythm === status.rhythm ? {} : amend({ rhythm })(reconcile);
};

export const learnStart: Step = reconcile => {
  const {
    status: { rhythm, lastWake },
    workload,
    now,
  } = reconcile;
  if (!rhythm || !lastWake || !isReady(workload)) return {};
  // The controller may have been away meanwhile.
  const took = Math.min(now - Date.parse(lastWake.time), LONGEST_START);
  return amend({
    rhythm: { ...rhythm, startSeconds: Math.max(0, Math.round(took / SECOND)) },
  })(reconcile);
};
