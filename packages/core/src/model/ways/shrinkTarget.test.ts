import { parseShrinkTarget } from './shrinkTarget';

const MIB = 2 ** 20;

it.each([
  ['cpu=10m', { cpu: { amount: 0.01 } }],
  [' CPU : 0.1 \r\n', { cpu: { amount: 0.1 } }],
  [
    'cpu=10 %; memory=64 mib',
    { cpu: { share: 0.1 }, memory: { amount: 64 * MIB } },
  ],
  [
    '{"cpu": "20m", "memory": "1Gi"}',
    { cpu: { amount: 0.02 }, memory: { amount: 1024 * MIB } },
  ],
  ['memory=50%', { cpu: { amount: 0.01 }, memory: { share: 0.5 } }],
])('%j is read', (text, value) =>
  expect(parseShrinkTarget(text)).toEqual({ ok: true, value }),
);

it.each([
  ['', 'Write it as'],
  ['10m', 'Write it as'],
  ['disk=1Gi', 'Write it as'],
  ['cpu=0,5', 'not an amount of cpu'],
  ['cpu=1,5', 'Write it as'],
  ['cpu=10M', 'not an amount of cpu'],
  ['cpu=0', 'at least 1m'],
  ['memory=64m', 'such as 64Mi'],
  ['memory=64', 'at least 1Mi'],
  ['cpu=150%', 'at most 100'],
  ['cpu=1m,cpu=2m', 'twice'],
])('%j is refused', (text, words) =>
  expect(parseShrinkTarget(text)).toEqual({
    ok: false,
    problem: expect.stringContaining(words),
  }),
);
