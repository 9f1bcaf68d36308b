import {
  bestScoreOf,
  byFixedRule,
  HELD_OUT,
  scoreOf,
  TUNED_ON,
} from '../traces/score';

/** The targets are to see 80% of the sessions, and to leave 90% of the unused hours without use. */
export function* measureUse() {
  for (const name of [...TUNED_ON, ...HELD_OUT]) {
    const [{ sessions, seen, hours, cleanHours }, fixed] = [
      scoreOf(name),
      scoreOf(name, byFixedRule),
    ];
    yield {
      name: `${name}${HELD_OUT.includes(name) ? ', held out' : ''}: light sessions missed, of ${sessions}`,
      value: (100 * (sessions - seen)) / sessions,
      unit: '%',
      below: 20,
    };
    yield {
      name: '  by the fixed rule',
      value: 100 * (1 - fixed.seen / sessions),
      unit: '%',
    };
    yield {
      name: '  by the best threshold for it, with hindsight',
      value: 100 * (1 - bestScoreOf(name).seen / sessions),
      unit: '%',
    };
    yield {
      name: '  unused hours with a false use',
      value: 100 * (1 - cleanHours / hours),
      unit: '%',
      below: 10,
    };
    yield {
      name: '  by the fixed rule',
      value: 100 * (1 - fixed.cleanHours / hours),
      unit: '%',
    };
  }
}
