import { setImmediate as turn } from 'node:timers/promises';
import { until } from './until';

it('ends waits that are over together in several turns of the event loop', async () => {
  let found = false;
  let ended = 0;
  const waits = Array.from({ length: 120 }, () =>
    until(() => found || undefined, Infinity).finally(() => ended++),
  );
  found = true;
  const seen = new Set();
  while (ended < waits.length) {
    await turn();
    if (ended > 0) seen.add(ended);
  }
  expect([...seen]).toEqual([50, 100, 120]);
  expect(new Set(await Promise.all(waits))).toEqual(new Set([true]));
});
