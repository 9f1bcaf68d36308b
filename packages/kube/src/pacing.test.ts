import { setImmediate as turn } from 'node:timers/promises';
import { inBatches, nextSlice } from './pacing';

it('gives each long job a turn of the event loop to itself, in order', async () => {
  const order = [];
  const job = async (name, wait, steps) => {
    for (let step = 0; step < steps; step++) {
      await wait();
      order.push(name);
    }
  };
  await Promise.all([
    job('.', turn, 6),
    ...['a', 'b', 'c'].map(name => job(name, nextSlice, 2)),
  ]);
  expect(order.join('')).toBe('.a.b.c.a.b.c');
});

it.each([
  [0, 1, 0.25],
  [3, 1, 3],
  [4, 0.5, 2],
  [40, 1, 5],
])(
  'after a turn of %d ms, a share of %d is a slice of %d ms',
  async (busy, share, slice) => {
    const now = jest.spyOn(performance, 'now').mockReturnValue(1000);
    const end = nextSlice(share);
    now.mockReturnValue(1000 + busy);
    expect((await end) - performance.now()).toBe(slice);
    now.mockRestore();
  },
);

it('works through every item, a batch at a time', async () => {
  const now = jest.spyOn(performance, 'now').mockReturnValue(0);
  const log = [];
  await inBatches('abcde', 2, async item => {
    log.push(item);
    await turn();
    log.push(item.toUpperCase());
  });
  expect(log.join('')).toBe('abABcdCDeE');
  now.mockRestore();
});
