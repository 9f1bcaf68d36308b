import { kindOf } from '../../kinds/kinds';
import { Fact } from '../../messages/fact';
import { fact, factIn, LONGEST_MESSAGE } from '../../messages/say';
import { floorIn, isAsleep, shrinks } from '../../sleep/way';
import { clip } from '../../text/clip';
import { quote } from '../../text/parsed';
import { isoTime } from '../../text/time';
import { changesSpec } from '../actions';
import { Look } from '../observation';
import {
  hasNoReadyPod,
  notReady,
  podsRefusedIn,
  stillStopping,
  whyUnready,
} from '../podReport';
import { conditionOf, STOPPED_BY_OTHERS, wakeTimeIn } from '../record/status';
import { whyStopped } from '../report';
import { drainWarningOf } from '../rules/budgets';
import { nextExpectedUse } from '../rules/forecast';
import { obstacleToDeciding, reasonToLetGo } from '../rules/obstacles';
import { skippedRunsOf } from '../rules/skippedRuns';
import { freezeWakes, hoursAround } from '../rules/times';
import {
  amend,
  removeCondition,
  setCondition,
  warnWhile,
} from '../statusSteps';
import { run, Step, StepResult } from '../step';
import { describeConflict } from './conflict';
import { learnUse } from './learn';
import { describeReadiness } from './pods';
import { describeRoutes } from './routes';

const MOST_NEEDS_KEPT = 100;

function nextWakeOf(look: Look): Fact {
  const onDeploy = !kindOf(look.workload).isScheduled;
  const { pause } = look.status;
  const hours = pause?.until
    ? undefined
    : hoursAround(look).find(({ start }) => start > look.now);
  const [first] = [
    {
      at: Date.parse(wakeTimeIn(look.status)?.until ?? ''),
      by: 'the end of its pause',
    },
    { at: hours?.start },
    {
      at: pause && nextExpectedUse(look, pause)?.start,
      by: 'ahead of expected use',
    },
    { at: pause && freezeWakes(look, pause)?.at, by: 'a freeze window' },
  ]
    .flatMap(({ at, by }) => (at ? { at, by } : []))
    .sort((a, b) => a.at - b.at);
  if (first)
    return fact('wakes-at', {
      time: isoTime(first.at),
      onDeploy,
      by: first.by,
    });
  const { component, dependents, cycle } = look.neighbours();
  if (component.length > 0) return fact('wakes-with-component');
  return dependents.length + cycle.length > 0
    ? fact('wakes-with-dependents')
    : fact('wakes-when-asked', { onDeploy });
}

function asleepAs(look: Look): Fact {
  const { workload } = look;
  const next = nextWakeOf(look);
  const floor = floorIn(workload.way.record);
  const remain = conditionOf(look.status, 'PodsRemain');
  const pods = look.status.pause?.podsLeft;
  if (remain) return fact('not-asleep-yet', { why: factIn(remain) });
  if (pods) return stillStopping(workload, pods, next);
  if (workload.runsJob) return fact('job-runs-on', { next });
  if (shrinks(workload)) return fact('shrunk', { next });
  return floor ? fact('on-floor', { floor, next }) : next;
}

function headlineOf(
  look: Look,
  outlook: Fact | undefined,
): [reason: string, Fact] {
  const { phase, pause, waking } = look.status;
  if (phase === 'Pausing') return ['Pausing', fact('falling-asleep')];
  if (waking) return ['Resuming', outlook ?? fact('waking')];
  if (pause) return ['Paused', asleepAs(look)];
  const { workload } = look;
  const problem = podsRefusedIn(workload);
  const hasFailed =
    conditionOf(look.status, 'PodsNotReady')?.reason === 'WakeFailed';
  if (hasFailed && !workload.readyReplicas)
    return [
      'WakeFailed',
      fact('failed-to-wake', { why: whyUnready(workload) }),
    ];
  if (problem) return ['PodsRefused', fact('pods-refused', { problem })];
  const isInTrouble = workload.podStates?.some(pod => pod.trouble);
  if (phase === 'Resuming')
    return [
      'Resuming',
      isInTrouble
        ? fact('still-starting', { why: whyUnready(workload) })
        : fact('starting'),
    ];
  if (
    hasNoReadyPod(workload) &&
    (isInTrouble || conditionOf(look.status, 'PodsNotReady'))
  )
    return ['PodsNotReady', notReady(workload)];
  if (isAsleep(look.workload))
    return [STOPPED_BY_OTHERS, whyStopped(look.workload)];
  // The rules were not asked only if a person's pause is beginning.
  return [
    reasonToLetGo(look)?.reason ?? 'Awake',
    outlook ?? fact('falling-asleep'),
  ];
}

const describeSetUp: Step = look => {
  const { enrolment, settings, otherResources } = look;
  // Half of the settings' sources may be missing until the catalog has answered.
  if (enrolment.kind === 'undecided') return {};
  const { needs, unresolved } = look.neighbours();
  const ifAny = <T>(items: T[]) => (items.length > 0 ? items : undefined);
  const problems = [
    ...settings.problems,
    ...unresolved.map(
      name => `depends-on names ${quote(name)}, and there is no such workload.`,
    ),
    ...otherResources.map(
      ({ name }) =>
        `The ManagedWorkload ${name} has the same target, and is ignored.`,
    ),
  ];
  const problem = clip(problems.join(' '), LONGEST_MESSAGE);
  const obstacle = obstacleToDeciding(look);
  return run(
    look,
    amend({
      entities:
        enrolment.kind === 'managed' ? ifAny(enrolment.entities) : undefined,
      needs: ifAny(needs.slice(0, MOST_NEEDS_KEPT)),
      settings: ifAny(
        settings.shown.filter(({ source }) => source.kind !== 'default'),
      ),
    }),
    warnWhile(
      'InvalidSetting',
      'Unreadable',
      problem ? fact('invalid-setting', { problem }) : undefined,
    ),
    warnWhile(
      'DisputedOwnership',
      'DifferentOwners',
      obstacle?.reason === 'DisputedOwnership' ? obstacle.why : undefined,
    ),
  );
};

/** What its sleep does to things around it. */
const describeSideEffects: Step = look => {
  const skipped = skippedRunsOf(look);
  return run(
    look,
    warnWhile('BlocksDrain', 'DisruptionBudget', drainWarningOf(look)),
    !look.status.pause && removeCondition('ShrinkLoop'),
    skipped
      ? setCondition('RunsSkipped', true, 'Suspended', skipped)
      : removeCondition('RunsSkipped'),
  );
};

/** Brings the message and the conditions in line with what the steps did. */
export const describeOutcome =
  ({ writes, outlook }: StepResult): Step =>
  first =>
    run(
      first,
      describeReadiness,
      !first.status.pause && removeCondition('PodsRemain'),
      look => {
        const change = writes.find(changesSpec);
        const endsAsleep = change
          ? change.type === 'down'
          : isAsleep(look.workload);
        const [reason, headline] = headlineOf(look, outlook);
        const problem = podsRefusedIn(look.workload);
        return run(
          look,
          endsAsleep && removeCondition('SignalUnreadable'),
          warnWhile(
            'PodsRefused',
            'ReplicaFailure',
            problem && !look.status.pause
              ? fact('no-pods', { problem })
              : undefined,
          ),
          !look.status.waking && removeCondition('CannotGrow'),
          conditionOf(look.status, 'KedaUnreadable') &&
            look.autoscalers().canSeeKeda &&
            removeCondition('KedaUnreadable'),
          (change || writes.length === 0) && removeCondition('WriteFailed'),
          setCondition(
            'Paused',
            look.status.phase === 'Paused',
            reason,
            headline,
          ),
          seen =>
            amend({ message: conditionOf(seen.status, 'Paused')?.message })(
              seen,
            ),
          describeConflict,
          describeRoutes,
          describeSetUp,
          describeSideEffects,
          learnUse,
        );
      },
    );
