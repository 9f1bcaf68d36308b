import { parseCpuThreshold } from './cpuThreshold';

it.each([
  [' Auto ', 'auto'],
  ['10', 10],
  ['2.5 %', 2.5],
  ['50m', { cores: 0.05 }],
  ['50 M', { cores: 0.05 }],
  ['2 cores', { cores: 2 }],
])('%j is %j', (typed, value) =>
  expect(parseCpuThreshold(typed)).toEqual({ ok: true, value }),
);

it.each(['', '101', '-5m', '50Mi', '1,5'])('%j is refused', typed =>
  expect(parseCpuThreshold(typed).ok).toBe(false),
);
