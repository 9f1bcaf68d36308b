import { hash } from 'node:crypto';
import { WriteQueue } from './writeQueue';

// Minutes of simulated time are seconds of work on a slow machine.
jest.setTimeout(60_000);

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function queueOf(count, { perSecond = 1000, hang = false, quietFor = 0 } = {}) {
  const started = [];
  const until = performance.now() + quietFor;
  const queue = new WriteQueue({
    perSecond,
    throttledUntil: () => until,
    write: item =>
      new Promise(done => started.push(item) && !hang && done('down')),
  });
  for (let key = 0; key < count; key++) queue.set(String(key), 'pause', key);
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

it('pauses make way for a wake that is being asked for, and then go on', async () => {
  const { queue, started } = queueOf(2);
  queue.makeWay();
  await jest.advanceTimersByTimeAsync(100);
  expect(started).toEqual([]);
  await jest.advanceTimersByTimeAsync(100);
  expect(started).toEqual([0, 1]);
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

describe('with no rate set', () => {
  /** A server with `workers`, which each take `latency` for a write. */
  function serverOf(workers, latency) {
    const server = { workers, latency, running: 0, quietUntil: 0 };
    const queue = new WriteQueue({
      throttledUntil: () => server.quietUntil,
      async write(key) {
        const share = Math.max(1, ++server.running / server.workers);
        const alone = server.latencyOf?.(key) ?? server.latency;
        await new Promise(
          done => server.hangs?.(key) || setTimeout(done, alone * share),
        );
        server.running--;
        return server.sortOf?.(key) ?? 'up';
      },
    });
    for (let key = 0; key < 20_000; key++) queue.set(String(key), 'wake', key);
    const atOnceAfter = async milliseconds => {
      await jest.advanceTimersByTimeAsync(milliseconds);
      const seen = [];
      while (seen.push(server.running) < 5)
        await jest.advanceTimersByTimeAsync(1);
      return Math.max(...seen);
    };
    return Object.assign(server, { atOnceAfter });
  }

  it('fills the way to a distant server, backs off as its answers slow down, and recovers', async () => {
    const server = serverOf(100, 40);
    expect(await server.atOnceAfter(1500)).toBe(16);
    server.workers = 2;
    expect(await server.atOnceAfter(8000)).toBe(3);
    server.workers = 100;
    expect(await server.atOnceAfter(1500)).toBe(16);
  });

  it('a sort of write that is always slower, as behind a webhook, is no sign of a queue', async () => {
    const server = serverOf(100, 10);
    server.latencyOf = key => (key < 300 ? 10 : 60);
    server.sortOf = key => (key < 300 ? 'write-status' : 'up');
    expect(await server.atOnceAfter(3000)).toBe(16);
    server.workers = 2;
    expect(await server.atOnceAfter(15_000)).toBeLessThan(6);
  });

  it('nor are answers that vary by chance', async () => {
    const server = serverOf(100, 20);
    server.latencyOf = key =>
      5 + (hash('sha256', String(key), 'buffer')[0] % 56);
    expect(await server.atOnceAfter(3000)).toBe(16);
    server.workers = 2;
    expect(await server.atOnceAfter(10_000)).toBeLessThan(6);
  });

  it('a server that stays busy is pressed no harder as the minutes pass', async () => {
    const server = serverOf(1, 30);
    expect(await server.atOnceAfter(500_000)).toBeLessThan(5);
  });

  it('a server that has moved further away does not count as busy for ever', async () => {
    const server = serverOf(100, 50);
    await server.atOnceAfter(1500);
    server.latency = 150;
    expect(await server.atOnceAfter(30_000)).toBe(2);
    expect(await server.atOnceAfter(40_000)).toBe(16);
  });

  it('halves its writes after a 429', async () => {
    const server = serverOf(100, 40);
    await server.atOnceAfter(1500);
    server.quietUntil = performance.now() + 100;
    expect(await server.atOnceAfter(110)).toBeLessThan(11);
  });

  it('a few writes that hang stop no others', async () => {
    const server = serverOf(100, 40);
    server.hangs = key => key < 10;
    expect(await server.atOnceAfter(3000)).toBe(16);
  });
});
