import { setImmediate as turn } from 'node:timers/promises';
import { inBatches, inSlices } from './pacing';

it('lets the event loop turn during a long job', async () => {
  const log = [];
  const now = jest
    .spyOn(performance, 'now')
    .mockImplementation(() => log.length);
  setImmediate(() => log.push('.'));
  await inSlices('abc', item => log.push(item));
  expect(log.join('')).toBe('ab.c');
  now.mockRestore();
});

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
