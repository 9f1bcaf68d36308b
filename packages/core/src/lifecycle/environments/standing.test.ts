import { stateOfAll } from './standing';

it.each([
  ['awake idle', 'awake'],
  ['awake stopped', 'awake'],
  ['awake falling-asleep', 'awake'],
  ['idle asleep', 'partly-asleep'],
  ['falling-asleep', 'falling-asleep'],
  ['asleep falling-asleep', 'falling-asleep'],
  ['asleep stopped', 'asleep'],
  ['stopped', 'stopped'],
  ['asleep waking', 'waking'],
  ['waking failed', 'failed'],
])('workloads that are %s make an environment that is %s', (states, state) =>
  expect(stateOfAll(states.split(' '))).toBe(state),
);
