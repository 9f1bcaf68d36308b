import { Fact, fact, factIn, isoTime, kindOf } from '../../model';
import { amend, setCondition } from '../decision/statusSteps';
import { run, Step } from '../decision/step';
import { Reconcile } from '../observation/observation';
import {
  hasNoReadyPod,
  notReady,
  podsRefusedIn,
  stillStopping,
  whyUnready,
} from '../observation/podReport';
import { whyStopped } from '../observation/report';
import { hoursOf } from '../onboarding/settingsOf';
import { conditionOf, STOPPED_BY_OTHERS, wakeTimeIn } from '../record/status';
import { abandonedFrom, unusedSinceIn } from '../rules/abandoned';
import { nextExpectedUse } from '../rules/forecast';
import { reasonToLetGo } from '../rules/obstacles';
import { freezeWakes, hoursAround } from '../rules/times';
import { rulesOf } from '../ways/rules';

function nextWakeOf(reconcile: Reconcile): Fact {
  const onDeploy = !kindOf(reconcile.workload).isScheduled;
  const { pause } = reconcile.status;
  const hours = pause?.until
    ? undefined
    : hoursAround(reconcile).find(({ start }) => start > reconcile.now);
  const [first] = [
    {
      at: Date.parse(wakeTimeIn(reconcile.status)?.until ?? ''),
      by: 'the end of its pause',
    },
    { at: hours?.start },
    {
      at: pause && nextExpectedUse(reconcile, pause)?.start,
      by: 'shortly before it is usually used',
    },
    { at: pause && freezeWakes(reconcile, pause)?.at, by: 'a freeze window' },
  ]
    .flatMap(({ at, by }) => (at ? { at, by } : []))
    .sort((a, b) => a.at - b.at);
  if (first)
    return fact('wakes-at', {
      time: isoTime(first.at),
      onDeploy,
      by: first.by,
    });
  if (
    !pause?.until &&
    hoursOf(reconcile.settings) &&
    abandonedFrom(unusedSinceIn(reconcile), reconcile.settings) <= reconcile.now
  )
    return fact('abandoned', { since: isoTime(unusedSinceIn(reconcile)) });
  const { component, dependents, cycle } = reconcile.neighbours();
  if (component.length > 0) return fact('wakes-with-component');
  return dependents.length + cycle.length > 0
    ? fact('wakes-with-dependents')
    : fact('wakes-when-asked', { onDeploy });
}

function asleepAs(reconcile: Reconcile): Fact {
  const { workload } = reconcile;
  const next = nextWakeOf(reconcile);
  const remain = conditionOf(reconcile.status, 'PodsRemain');
  const pods = reconcile.status.pause?.podsLeft;
  if (remain) return fact('not-asleep-yet', { why: factIn(remain) });
  if (pods) return stillStopping(workload, pods, next);
  if (workload.runsJob) return fact('job-runs-on', { next });
  return rulesOf(workload.way).asleepAs(workload, next);
}

function headlineOf(
  reconcile: Reconcile,
  outlook: Fact | undefined,
  endsAsleep: boolean,
): [reason: string, Fact] {
  const { phase, pause, waking } = reconcile.status;
  if (phase === 'Pausing') return ['Pausing', fact('falling-asleep')];
  if (waking) return ['Resuming', outlook ?? fact('waking')];
  if (pause) return ['Paused', asleepAs(reconcile)];
  const { workload } = reconcile;
  const problem = podsRefusedIn(workload);
  const hasFailed =
    conditionOf(reconcile.status, 'PodsNotReady')?.reason === 'WakeFailed';
  if (conditionOf(reconcile.status, 'ReleaseFailed'))
    return [
      'ReleaseFailed',
      fact('release-not-started', { why: whyUnready(workload) }),
    ];
  if (hasFailed && !workload.readyReplicas)
    return [
      'WakeFailed',
      fact('failed-to-wake', { why: whyUnready(workload) }),
    ];
  if (problem) return ['PodsRefused', fact('pods-refused', { problem })];
  const isInTrouble = workload.podStates?.some(pod => pod.trouble);
  if (
    phase === 'Resuming' &&
    reconcile.status.release?.inSleep &&
    hasNoReadyPod(workload) &&
    !workload.olderPods
  )
    return [
      'Resuming',
      fact('release-starting', { why: whyUnready(workload) }),
    ];
  if (phase === 'Resuming')
    return [
      'Resuming',
      isInTrouble
        ? fact('still-starting', { why: whyUnready(workload) })
        : fact('starting'),
    ];
  if (
    hasNoReadyPod(workload) &&
    (isInTrouble || conditionOf(reconcile.status, 'PodsNotReady'))
  )
    return ['PodsNotReady', notReady(workload)];
  if (endsAsleep) return [STOPPED_BY_OTHERS, whyStopped(reconcile.workload)];
  // The rules were not asked only if a person's pause is beginning.
  return [
    reasonToLetGo(reconcile)?.reason ?? 'Awake',
    outlook ?? fact('falling-asleep'),
  ];
}

/** The status's message and the condition `Paused`: what is so, and what happens next. */
export const describeHeadline =
  (outlook: Fact | undefined, endsAsleep: boolean): Step =>
  reconcile => {
    const [reason, headline] = headlineOf(reconcile, outlook, endsAsleep);
    return run(
      reconcile,
      setCondition(
        'Paused',
        reconcile.status.phase === 'Paused',
        reason,
        headline,
      ),
      seen =>
        amend({ message: conditionOf(seen.status, 'Paused')?.message })(seen),
    );
  };
