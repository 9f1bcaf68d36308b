import { HOUR, isoTime } from '../../model';
import { amend } from '../decision/statusSteps';
import { run, Step } from '../decision/step';
import { timeOf } from '../rules/use';

const CHECKPOINT_EVERY = HOUR;
const WORTH_A_WRITE = 0.15;

const rounded = (value: number) => Number(value.toPrecision(3));

/** So that a restart need not learn it again. */
const keepIdleLevel: Step = reconcile => {
  const {
    status: { idleCpu },
    workload: { template },
    now,
  } = reconcile;
  const { cpu } = reconcile.signals();
  const learned = cpu?.template === template ? cpu.model.learned : undefined;
  if (!learned) return {};
  const [isKept, age] = [
    idleCpu?.template === template,
    Math.abs(now - timeOf(idleCpu)),
  ];
  const hasMoved =
    idleCpu &&
    (Math.abs(Math.log(learned.level / idleCpu.level)) > WORTH_A_WRITE ||
      Math.abs(learned.noise - idleCpu.noise) > WORTH_A_WRITE / 3);
  return !isKept || (hasMoved && age >= CHECKPOINT_EVERY)
    ? amend({
        idleCpu: {
          level: rounded(learned.level),
          noise: rounded(learned.noise),
          template,
          time: isoTime(now),
        },
      })(reconcile)
    : {};
};

/** What the leader knows of its signals, for the other replicas and the CLI. */
export const noteSignals: Step = reconcile => {
  const { sight } = reconcile.signals();
  return run(
    reconcile,
    sight && amend({ signals: sight }),
    reconcile.settings.values['cpu-threshold'] === 'auto' && keepIdleLevel,
  );
};
