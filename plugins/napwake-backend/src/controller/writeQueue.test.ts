import { WriteQueue } from './writeQueue';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function queueOf(count, { perSecond = 1000, hang = false, quietFor = 0 } = {}) {
  const started = [];
  const until = performance.now() + quietFor;
  const queue = new WriteQueue({
    perSecond,
    throttledUntil: () => until,
    write: item => new Promise(done => started.push(item) && !hang && done()),
  });
  for (let key = 0; key < count; key++) queue.set(String(key), 'routine', key);
  return { queue, started };
}

it('a wake overtakes all that wait', async () => {
  const { queue, started } = queueOf(100);
  queue.set('99', 'wake', 99);
  await jest.advanceTimersByTimeAsync(100);
  expect(started.slice(0, 2)).toEqual([99, 0]);
  expect(started).toHaveLength(100);
});

it('pauses that hang take no room from a wake', async () => {
  const { queue, started } = queueOf(100, { hang: true });
  await jest.advanceTimersByTimeAsync(100);
  queue.set('late', 'wake', 'late');
  await jest.advanceTimersByTimeAsync(1);
  expect([started.length, started.at(-1)]).toEqual([17, 'late']);
});

it("after a burst of two seconds' worth, writes keep to the rate", async () => {
  const { started } = queueOf(1000, { perSecond: 10 });
  await jest.advanceTimersByTimeAsync(5050);
  expect(started).toHaveLength(20 + 50);
});

it('nothing is written while the API server has asked for quiet', async () => {
  const { started } = queueOf(3, { quietFor: 2000 });
  await jest.advanceTimersByTimeAsync(1990);
  expect(started).toEqual([]);
  await jest.advanceTimersByTimeAsync(20);
  expect(started).toEqual([0, 1, 2]);
});
