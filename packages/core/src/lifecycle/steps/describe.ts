import { fact, LONGEST_MESSAGE } from '../../model/messages/say';
import { quote } from '../../model/parsing/parsed';
import { clip } from '../../model/printing/clip';
import { isAsleep } from '../../model/ways/way';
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
import { describeReadiness } from './pods';
import { describeRelease } from './release';
import { describeRoutes } from './routes';

const MOST_NEEDS_KEPT = 100;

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
  look => {
    const { pause, waking } = look.status;
    const change = writes.find(changesSpec);
    const endsAsleep = change
      ? change.type === 'down'
      : isAsleep(look.workload);
    const problem = pause ? undefined : podsRefusedIn(look.workload);
    return run(
      look,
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
      conditionOf(look.status, 'KedaUnreadable') &&
        look.autoscalers().canSeeKeda &&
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
