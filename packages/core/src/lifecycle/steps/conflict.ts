import {
  DAY,
  Fact,
  fact,
  FIELD_MANAGER,
  floorIn,
  formatDuration,
  isoTime,
  MINUTE,
  OTHER_WRITERS_PAGE,
  ScaledObject,
  UNKNOWN_MANAGER,
} from '../../model';
import {
  applierOf,
  assess,
  evidenceDuringPause,
  judgementOf,
  pastPausesIn,
  ToolDescriptor,
} from '../../repository';
import {
  amend,
  answer,
  emit,
  enter,
  markActivity,
  setCondition,
} from '../decision/statusSteps';
import { run, Step } from '../decision/step';
import { gitopsIn, Reconcile, subjectIn } from '../observation/observation';
import { Pause } from '../record/status';
import { changeSinceStatus } from '../rules/changes';
import { rememberPause } from './echo';
import { outlivePause } from './intents';

/** Without a name, only its speed tells a program from a person. */
const FASTER_THAN_A_PERSON = MINUTE;
const REMEMBERED_FOR = 7 * DAY;

/** The time is that of this reconcile, because a manager's own `time` does not move with the count. */
const noteScaleUp: Step = reconcile => {
  const { replicas, managers } = reconcile.workload;
  const by = reconcile.tools.fieldOwnerAmong(managers) || undefined;
  const { previousReplicas: before, way } = reconcile.status.pause ?? {};
  return run(
    reconcile,
    amend({
      lastScaledUp: {
        time: isoTime(reconcile.now),
        replicas,
        fieldManager: by ?? UNKNOWN_MANAGER,
      },
    }),
    markActivity('a scale-up'),
    emit(
      'Normal',
      'ScaledUp',
      fact('scaled-up', {
        by: by === UNKNOWN_MANAGER ? undefined : by,
        replicas,
        before,
        floor: floorIn(way) || undefined,
      }),
    ),
  );
};

export const noteRestart: Step = reconcile =>
  run(
    reconcile,
    noteScaleUp,
    setCondition('Paused', false, 'Awake', fact('awake')),
  );

/** The ScaledObject, if something has taken the pause's pin off it. */
function withPinLost({
  status,
  autoscalers,
}: Reconcile): ScaledObject | undefined {
  const { keda } = autoscalers();
  return status.phase === 'Paused' &&
    status.pause?.scaledObject &&
    keda?.pinnedAt === undefined
    ? keda
    : undefined;
}

/** KEDA only does as told, so a tool that put Git's value in place of the pin, or wrote the whole object, is the cause. */
function toolThatUndid(reconcile: Reconcile): ToolDescriptor | undefined {
  const { tools, workload } = reconcile;
  const keda = withPinLost(reconcile);
  return (
    tools.ofManager(tools.fieldOwnerAmong(workload.managers)) ??
    (keda &&
      (keda.isMarked
        ? tools.ofManager(keda.usersValueBy)
        : applierOf(keda, tools)))
  );
}

/** Whatever earlier pauses seemed to prove, this one disproved. */
const blameTool =
  (tool: ToolDescriptor): Step =>
  reconcile => {
    const byRules = {
      ...reconcile.subject,
      ...pastPausesIn(),
      sleepMode: undefined,
    };
    const { activity } = judgementOf(byRules, reconcile.tools) ?? {};
    const despiteFix =
      assess(byRules, reconcile.tools).verdict === 'holds' ? {} : undefined;
    const conflict = {
      tool: tool.id,
      time: isoTime(reconcile.now),
      deployMark: activity?.deployMark,
      despiteFix,
    };
    return amend({ conflict, evidence: undefined })(reconcile);
  };

/** Once may be a person's wish. Twice in a row is a conflict, whoever it is. */
const blameAtSecondTime: Step = reconcile => {
  const { tools, workload, status, now } = reconcile;
  const by = tools.fieldOwnerAmong(workload.managers) || UNKNOWN_MANAGER;
  const slept = now - Date.parse(status.pause?.pausedAt ?? '');
  if (
    by === FIELD_MANAGER ||
    (by === UNKNOWN_MANAGER && slept > FASTER_THAN_A_PERSON) ||
    changeSinceStatus(reconcile) === 'deploy'
  )
    return {};
  return amend(
    status.undoneBy === by
      ? { conflict: { tool: by, time: isoTime(now) } }
      : { undoneBy: by },
  )(reconcile);
};

/** Anything else that scales a paused workload up has woken it. */
export const noteUndonePause: Step = reconcile => {
  const tool = toolThatUndid(reconcile);
  return run(
    reconcile,
    reconcile.status.phase === 'Pausing' &&
      answer('pause', 'refused', fact('scaled-meanwhile')),
    noteScaleUp,
    tool ? !tool.isPassive && blameTool(tool) : blameAtSecondTime,
    next =>
      next.status.phase === 'Pausing'
        ? {}
        : outlivePause(fact('scaled-by-others'), {
            isInterruption: next.status.conflict?.time === isoTime(next.now),
          })(next),
    rememberPause(reconcile.workload.replicas),
    enter('awake'),
  );
};

const endConflict =
  (reason: string, why: Fact): Step =>
  reconcile =>
    run(
      reconcile,
      amend({ conflict: undefined }),
      setCondition('GitOpsConflict', false, reason, why),
    );

const undoerOf = (tool: string, { tools }: Reconcile) =>
  tool === UNKNOWN_MANAGER ? 'An unidentified program' : tools.nameOf(tool);

/** A conflict that nothing has repeated or settled is forgotten, and not called resolved. */
export const forgetOldConflict: Step = reconcile => {
  const { conflict, undoneBy, lastScaledUp } = reconcile.status;
  const since = conflict?.time ?? (undoneBy && lastScaledUp?.time);
  if (!since) return {};
  const requeueAt = Date.parse(since) + REMEMBERED_FOR;
  if (requeueAt > reconcile.now) return { requeueAt };
  return conflict
    ? endConflict(
        'NotRepeated',
        fact('conflict-lapsed', {
          toolName: undoerOf(conflict.tool, reconcile),
        }),
      )(reconcile)
    : amend({ undoneBy: undefined })(reconcile);
};

/** Time alone resolves nothing: the verdict must have become `holds`. */
const resolveConflict =
  (pause: Pause): Step =>
  reconcile => {
    const {
      tools,
      waits,
      status: { conflict, evidence },
    } = reconcile;
    if (!conflict || !tools.get(conflict.tool)) return {};
    const requeueAt = Date.parse(pause.pausedAt) + waits.holdFor;
    if (requeueAt > reconcile.now) return { requeueAt };
    const isSeen =
      evidence?.survivedApply || (evidence?.toolRuns && evidence.heldSeconds);
    const { verdict } = assess(
      {
        ...subjectIn(reconcile),
        conflict: isSeen ? undefined : conflict,
        sleepMode: undefined,
      },
      tools,
    );
    if (verdict !== 'holds') return {};
    const why = fact('pause-held', {
      duration: formatDuration(waits.holdFor),
      toolName: tools.nameOf(conflict.tool),
    });
    return run(
      reconcile,
      endConflict('PauseHeld', why),
      emit('Normal', 'GitOpsConflictResolved', why),
    );
  };

/** From one that still stands. */
export const learnFromPause =
  (pause: Pause): Step =>
  reconcile => {
    const { status, now, waits, tools } = reconcile;
    // A shrink that stands says nothing of what Git would do to a count.
    if (!reconcile.fresh || !reconcile.workload.way.writesField) return {};
    // The count stands only because KEDA happens to want it.
    if (withPinLost(reconcile))
      return amend({
        evidence: status.evidence && {
          ...status.evidence,
          survivedApply: undefined,
          heldSeconds: undefined,
          toolRuns: undefined,
        },
      })(reconcile);
    const { evidence, provenAt } = evidenceDuringPause(
      subjectIn(reconcile),
      tools,
      {
        pausedAt: Date.parse(pause.pausedAt),
        now,
        holdFor: waits.holdFor,
        templateChanged: changeSinceStatus(reconcile) === 'deploy',
      },
    );
    return run(
      reconcile,
      amend({ evidence }),
      { requeueAt: provenAt },
      resolveConflict(pause),
    );
  };

/** The tool's own object may tell only a moment later why the fix did not work. */
const noteException: Step = reconcile => {
  const { conflict } = reconcile.status;
  if (!conflict?.despiteFix || conflict.despiteFix.explanation) return {};
  const explanation = judgementOf(reconcile.subject, reconcile.tools)?.activity
    ?.exception;
  return explanation
    ? amend({ conflict: { ...conflict, despiteFix: { explanation } } })(
        reconcile,
      )
    : {};
};

const sayConflict: Step = reconcile => {
  const { conflict, nextPause, pause } = reconcile.status;
  if (!conflict) return {};
  const { tool, time, despiteFix } = conflict;
  if (!reconcile.way().writesField)
    return setCondition(
      'GitOpsConflict',
      false,
      'Shrinks',
      fact('shrinks-instead', { toolName: undoerOf(tool, reconcile) }),
    )(reconcile);
  const { checklist, deployedBy, verdict, reason } = gitopsIn(reconcile);
  const isKnown = reconcile.tools.get(tool) !== undefined;
  const what = fact('conflict', {
    tool,
    time,
    toolName: undoerOf(tool, reconcile),
    nextPause: nextPause?.time,
    isPausedAgain: pause !== undefined,
    actions: checklist.flatMap(({ done, action }) => (done ? [] : action)),
    doubt: verdict === 'holds' ? despiteFix?.explanation : reason,
    deployedBy:
      isKnown && deployedBy
        ? { kind: deployedBy.kind, name: deployedBy.name }
        : undefined,
    manualUrl: reconcile.manualUrl(isKnown ? tool : OTHER_WRITERS_PAGE),
    fixUrl: reconcile.fixUrl(),
  });
  return run(
    reconcile,
    setCondition('GitOpsConflict', true, 'PauseUndone', what),
    time !== reconcile.resource?.status.conflict?.time &&
      emit('Warning', 'GitOpsConflict', what),
  );
};

/** Keeps the condition true as the next pause and the missing steps change. */
export const describeConflict: Step = reconcile =>
  run(reconcile, noteException, sayConflict);
