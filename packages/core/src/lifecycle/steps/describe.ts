import { clip, fact, isAsleep, LONGEST_MESSAGE, quote } from '../../model';
import { changesSpec } from '../decision/actions';
import {
  amend,
  removeCondition,
  setCondition,
  warnWhile,
} from '../decision/statusSteps';
import { run, Step, StepResult } from '../decision/step';
import { podsRefusedIn } from '../observation/podReport';
import { conditionOf } from '../record/status';
import { drainWarningOf } from '../rules/budgets';
import { obstacleToDeciding } from '../rules/obstacles';
import { skippedRunsOf } from '../rules/skippedRuns';
import { describeConflict } from './conflict';
import { describeHeadline } from './headline';
import { learnUse } from './learn';
import { notePast, noteUse } from './past';
import { describeReadiness } from './pods';
import { describeRelease } from './release';
import { describeRoutes } from './routes';
import { noteSignals } from './signals';

const MOST_NEEDS_KEPT = 100;

const describeSetUp: Step = reconcile => {
  const { enrolment, settings, otherResources } = reconcile;
  // Half of the settings' sources may be missing until the catalog has answered.
  if (enrolment.kind === 'undecided') return {};
  const { needs, unresolved } = reconcile.neighbours();
  const ifAny = <T>(items: T[]) => (items.length > 0 ? items : undefined);
  const problems = [
    ...settings.problems,
    ...unresolved.map(
      name =>
        `Its depends-on setting names ${quote(name)}, and there is no such workload.`,
    ),
    ...otherResources.map(
      ({ name }) =>
        `The ManagedWorkload ${name} has the same target, and is ignored.`,
    ),
  ];
  const problem = clip(problems.join(' '), LONGEST_MESSAGE);
  const obstacle = obstacleToDeciding(reconcile);
  return run(
    reconcile,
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
const describeSideEffects: Step = reconcile => {
  const skipped = skippedRunsOf(reconcile);
  return run(
    reconcile,
    warnWhile('BlocksDrain', 'DisruptionBudget', drainWarningOf(reconcile)),
    !reconcile.status.pause && removeCondition('ShrinkLoop'),
    skipped
      ? setCondition('RunsSkipped', true, 'Suspended', skipped)
      : removeCondition('RunsSkipped'),
  );
};

/** Brings the message and the conditions in line with what the steps did. */
export const describeOutcome =
  ({ writes, events, outlook }: StepResult): Step =>
  reconcile => {
    const { pause, waking } = reconcile.status;
    const change = writes.find(changesSpec);
    const endsAsleep = change
      ? change.type === 'down'
      : isAsleep(reconcile.workload);
    const problem = pause ? undefined : podsRefusedIn(reconcile.workload);
    return run(
      reconcile,
      !reconcile.crdIsOld && noteUse,
      !reconcile.crdIsOld && noteSignals,
      !reconcile.crdIsOld && notePast(events),
      describeReadiness,
      describeRelease,
      endsAsleep && removeCondition('SignalUnreadable'),
      warnWhile(
        'PodsRefused',
        'ReplicaFailure',
        problem ? fact('no-pods', { problem }) : undefined,
      ),
      !pause && removeCondition('PodsRemain'),
      !waking && removeCondition('CannotGrow'),
      conditionOf(reconcile.status, 'KedaUnreadable') &&
        reconcile.autoscalers().canSeeKeda &&
        removeCondition('KedaUnreadable'),
      (change || writes.length === 0) && removeCondition('WriteFailed'),
      describeHeadline(outlook, endsAsleep),
      describeConflict,
      describeRoutes,
      describeSetUp,
      describeSideEffects,
      learnUse,
    );
  };
