import { Announcer } from './announcer';

const time = '2030-01-14T19:00:00.000Z';

function announcerInto(sent) {
  const client = { request: jest.fn(async ({ body }) => sent.push(body)) };
  const clock = { now: () => Date.parse(time) };
  return { client, announcer: new Announcer(client, { clock }) };
}

const paused = (count, { namespace = 'shop', reason = 'off-hours' } = {}) =>
  Array.from({ length: count }, (_, number) => ({
    namespace,
    name: `deployment-w${number}`,
    uid: `${namespace}-${reason}-${number}`,
    target: { name: `w${number}` },
    status: {
      pause: { reason },
      lastChange: {
        id: 1,
        time,
        events: [{ type: 'Normal', reason: 'Paused', message: 'Its own.' }],
      },
    },
  }));

async function announce(resources) {
  const sent = [];
  const { announcer } = announcerInto(sent);
  await Promise.all(
    resources
      .filter(one => announcer.owes(one))
      .map(one => announcer.emitNext(one)),
  );
  expect(resources.filter(one => announcer.owes(one))).toEqual([]);
  return sent;
}

it('ten share an Event, and nine, another namespace and a request keep their own', async () => {
  const sent = await announce([
    ...paused(10),
    ...paused(9, { namespace: 'wiki' }),
    ...paused(10, { reason: 'request' }),
  ]);
  expect(sent.map(({ message }) => message)).toEqual([
    expect.stringMatching(/^Napwake paused 10 workloads .*w2 and 7 more\./),
    ...Array(19).fill('Its own.'),
  ]);
});

it('another leader gives the shared Event the same name', async () =>
  expect(await announce(paused(12).reverse())).toEqual(
    await announce(paused(12)),
  ));

it('a shared Event that did not arrive is still owed by all', async () => {
  const [sent, all] = [[], paused(10)];
  const { announcer, client } = announcerInto(sent);
  client.request.mockRejectedValueOnce(new Error('no answer'));
  all.forEach(one => announcer.owes(one));
  await expect(announcer.emitNext(all[0])).rejects.toThrow('no answer');
  expect(all.filter(one => announcer.owes(one))).toHaveLength(10);
  await announcer.emitNext(all[0]);
  expect(sent).toHaveLength(1);
});
