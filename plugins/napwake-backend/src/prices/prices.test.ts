import { mockServices } from '@backstage/backend-test-utils';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { withOpenCost } from './openCost';
import { amountOf, hourOf, pricesFrom } from './prices';

const logger = mockServices.logger.mock();
const coreHourIn = cluster =>
  hourOf(
    { cluster, namespace: 'shop', kind: 'Deployment', name: 'api' },
    { cpu: 1, memory: 0 },
  );
const costsIn = (clusters, list) => {
  const { cost, unpricedClusters } = amountOf(clusters.map(coreHourIn), list);
  return { cost, unpricedClusters };
};
const listAt = cpuHour => ({
  currency: 'EUR',
  of: () => ({ cpuHour, memoryGibHour: 0 }),
});
/** What it gives before any timer or socket could have ended a wait. */
const atOnce = promise =>
  Promise.race([promise, sleep(0).then(() => 'it waits')]);

afterEach(() => jest.restoreAllMocks());

function movableTime() {
  const trueNow = performance.now.bind(performance);
  let offset = 0;
  jest.spyOn(performance, 'now').mockImplementation(() => trueNow() + offset);
  return milliseconds => (offset += milliseconds);
}

describe('with a simulated OpenCost server for each of two clusters', () => {
  const answer = response =>
    response.end(
      JSON.stringify({
        data: [
          {
            api: {
              properties: {
                namespace: 'shop',
                controllerKind: 'deployment',
                controller: 'api',
              },
              cpuCoreHours: 10,
              cpuCost: 30,
            },
          },
        ],
      }),
    );
  let server;
  let answerInWest;

  async function start() {
    server = createServer(({ url }, response) =>
      url.startsWith('/west') ? answerInWest(response) : answer(response),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const openCost = ['east', 'west'].map(cluster => ({
      cluster,
      url: `http://127.0.0.1:${server.address().port}/${cluster}`,
    }));
    const configured = { cpuHour: 1, memoryGibHour: 0, resources: [] };
    return pricesFrom(
      [withOpenCost({ ...configured, nodes: [], openCost }, logger)],
      logger,
    );
  }
  afterEach(() => server.close().closeAllConnections());

  async function untilCosts(prices, clusters, expected) {
    const costs = async () => costsIn(clusters, await prices());
    for (let tries = 0; tries < 200; tries++) {
      if ((await costs()).cost === expected.cost) break;
      await sleep(20);
    }
    expect(await costs()).toEqual(expected);
  }

  it.each([
    ['hangs', () => {}],
    ['fails', response => response.writeHead(500).end()],
    ['drops the connection', response => response.destroy()],
    ['answers with a page', response => response.end('<html>')],
  ])(
    "one that %s loses only its cluster's cost, and is not waited for again",
    async (_fault, behave) => {
      const advance = movableTime();
      answerInWest = behave;
      const prices = await start();
      await untilCosts(prices, ['east'], { cost: 3 });
      advance(15_000);
      const list = await atOnce(prices());
      expect([
        costsIn(['east', 'west', 'north'], list),
        costsIn(['west'], list),
      ]).toEqual([
        { cost: 4, unpricedClusters: ['west'] },
        { cost: undefined, unpricedClusters: ['west'] },
      ]);
    },
  );

  it('one that goes down keeps its rates for an hour, and has them again when it is back', async () => {
    const advance = movableTime();
    answerInWest = answer;
    const prices = await start();
    await untilCosts(prices, ['west'], { cost: 3 });
    answerInWest = response => response.writeHead(503).end();
    advance(30 * 60_000);
    expect(costsIn(['west'], await prices())).toEqual({ cost: 3 });
    advance(31 * 60_000);
    await untilCosts(prices, ['west'], { unpricedClusters: ['west'] });
    answerInWest = answer;
    advance(15_000);
    await untilCosts(prices, ['west'], { cost: 3 });
  });
});

describe("a module's price source", () => {
  it('that is slow is waited for once, and then its last list is used', async () => {
    const loads = [];
    const prices = pricesFrom(
      [{ load: () => new Promise(resolve => loads.push(resolve)) }],
      logger,
    );
    expect(await prices()).toBeUndefined();
    expect(await atOnce(prices())).toBeUndefined();
    await sleep(20);
    loads[0](listAt(2));
    await sleep(0);
    expect(costsIn(['east'], await atOnce(prices()))).toEqual({ cost: 2 });
    expect(loads).toHaveLength(2);
  });

  it('that fails for one cluster loses only that cost', () => {
    const list = {
      currency: 'EUR',
      of({ cluster }) {
        if (cluster === 'west') throw new Error('no prices for west');
        return listAt(2).of();
      },
    };
    expect(costsIn(['east', 'west'], list)).toEqual({
      cost: 2,
      unpricedClusters: ['west'],
    });
  });
});
