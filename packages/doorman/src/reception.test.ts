import fc from 'fast-check';
import { EventEmitter, once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Reception } from './reception';
import { readSettings } from './settings';
import { realSockets } from './sockets';

const servers = [];
afterEach(() => servers.splice(0).forEach(server => server.close()));

async function listen(onConnection) {
  const server = createServer(
    { allowHalfOpen: true, noDelay: true },
    onConnection,
  );
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.address().port;
}

/** Real sockets, with a door whose pod echoes what it gets once `wake` is called. */
async function reception(
  flags = [],
  { mode = 'request', mayWake = true, greeting = '', policies = {} } = {},
) {
  const podPort = await listen(
    socket =>
      socket.on('error', () => {}).write(greeting) && socket.pipe(socket),
  );
  const changes = new EventEmitter().setMaxListeners(0);
  const state = { pods: [], wants: 0, arrivals: 0, carried: 0 };
  const door = {
    namespace: 'secret-namespace',
    service: 'secret-service',
    mark: { kind: 'Deployment', name: 'secret-workload', wake: mode },
    pods: () => state.pods,
    isShared: () => state.isShared,
    watch: listener =>
      changes.on('change', listener) && (() => changes.off('change', listener)),
  };
  const wakes = {
    want: () => ++state.wants && mayWake,
    isUnderWay: () => state.wants > 0,
    progressOf: () => ({ obstacle: state.obstacle, ...state.progress }),
  };
  const desk = new Reception(
    readSettings(flags),
    realSockets('127.0.0.1'),
    wakes,
    { mayWake: async () => true, mayReach: async () => true, ...policies },
    () => state.carried++,
  );
  const port = await listen(
    socket => ++state.arrivals && desk.receive(socket, door),
  );
  return Object.assign(state, {
    setPod(to = podPort) {
      state.pods = to ? [{ address: '127.0.0.1', port: to }] : [];
      changes.emit('change');
    },
    call(bytes = '') {
      const socket = connect({ host: '127.0.0.1', port, noDelay: true }).on(
        'error',
        () => {},
      );
      const chunks = [];
      socket.on('data', chunk => chunks.push(chunk)).write(bytes);
      const bytesBack = new Promise(resolve =>
        socket.on('close', () => resolve(Buffer.concat(chunks))),
      );
      return { socket, bytesBack, answer: bytesBack.then(String) };
    },
  });
}

async function until(test) {
  while (!test()) await sleep(2);
}

const BROWSER = 'User-Agent: Mozilla/5.0\r\nAccept: text/html';
const request = (target = '/', headers = 'Accept: */*', method = 'GET') =>
  `${method} ${target} HTTP/1.1\r\n${headers}\r\n\r\n`;

it('whatever is sent, however it is split and whenever the pod comes, the pod gets the same bytes', async () => {
  const desk = await reception();
  const piece = fc.oneof(
    fc.uint8Array({ maxLength: 300 }).map(bytes => Buffer.from(bytes)),
    fc
      .constantFrom(
        'POST ',
        '/a',
        ' HTTP/1.1',
        '\r\n',
        '\n',
        'Host: x',
        '\r\n\r\n',
        '\x16\x03\x01',
      )
      .map(text => Buffer.from(text)),
    fc
      .tuple(
        fc.integer({ min: 16_000, max: 200_000 }),
        fc.constantFrom('A', 'a', '\n', '\0'),
      )
      .map(([size, fill]) => Buffer.alloc(size, fill)),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(piece, { minLength: 1, maxLength: 8 }),
      fc.nat(8),
      async (pieces, wakeAfter) => {
        desk.setPod(0);
        const { socket, bytesBack } = desk.call('P');
        for (const [index, bytes] of pieces.entries()) {
          if (index === wakeAfter) desk.setPod();
          socket.write(bytes);
          await sleep(1);
        }
        socket.end();
        await sleep(1);
        desk.setPod();
        expect(
          (await bytesBack).equals(
            Buffer.concat([Buffer.from('P'), ...pieces]),
          ),
        ).toBe(true);
      },
    ),
    { seed: 7, numRuns: 150 },
  );
}, 60_000);

it('a caller that stays silent counts, and hears a server that speaks first', async () => {
  const desk = await reception(['--silence=50ms'], { greeting: '220 ready' });
  const { socket } = desk.call();
  await until(() => desk.wants > 0);
  desk.setPod();
  expect(String(await once(socket, 'data'))).toBe('220 ready');
  socket.destroy();
});

it('a bare TCP health check wakes nothing', async () => {
  const desk = await reception(['--silence=10s']);
  const { socket, answer } = desk.call();
  socket.end();
  expect([await answer, desk.wants]).toEqual(['', 0]);
});

it('a robot is answered at once, and wakes nothing', async () => {
  const desk = await reception(['--robot= Acme-Monitor ']);
  expect(
    await desk.call(request('/', 'User-Agent: ACME-monitor/2')).answer,
  ).toMatch(/^HTTP\/1.1 503/);
  expect(desk.wants).toBe(0);
});

it('a browser gets a page at once that reloads, is never stored, and names nothing', async () => {
  const desk = await reception();
  const answer = await desk.call(request('/', BROWSER)).answer;
  expect(answer).toMatch(
    /^HTTP\/1.1 503[^]*Retry-After: 3\r\nRefresh: 3\r\nCache-Control: no-store[^]*Waking up/,
  );
  expect(answer).not.toMatch(/secret|kube|napwake/i);
  expect(desk.wants).toBe(1);
});

it("the ask page keeps the address's query as text, and its click leads back there", async () => {
  const desk = await reception([], { mode: 'ask' });
  expect(await desk.call(request('/a?q="><b>', BROWSER)).answer).toContain(
    'action="?napwake-wake&#38;q=&#34;&#62;&#60;b&#62;"',
  );
  expect([await desk.call('\x16\x03\x01').answer, desk.wants]).toEqual(['', 0]);
  expect(
    await desk.call(request('/a?napwake-wake&q=1', BROWSER, 'POST')).answer,
  ).toContain('Location: ?q=1\r\n');
  expect(desk.wants).toBe(1);
});

it('the wait is bounded', async () => {
  const desk = await reception(['--hold=100ms']);
  expect(await desk.call(request()).answer).toMatch(/503[^]*still starting/);
});

it('a pod that is listed and refuses loses no caller', async () => {
  const desk = await reception();
  const closed = await listen();
  servers.pop().close();
  desk.setPod(closed);
  const { socket, answer } = desk.call('*1\r\n');
  await until(() => desk.wants > 0);
  desk.setPod();
  socket.end();
  expect(await answer).toBe('*1\r\n');
});

it.each(['held', 'held-per-source', 'held-per-workload'])(
  'past %s a caller is turned away, and a place that frees is given again',
  async limit => {
    const desk = await reception([`--limit=${limit}=1`]);
    const first = desk.call('one');
    await until(() => desk.wants > 0);
    expect(await desk.call('two').answer).toBe('');
    desk.setPod();
    first.socket.end();
    expect(await first.answer).toBe('one');
    const third = desk.call('three');
    third.socket.end();
    expect(await third.answer).toBe('three');
  },
);

it.each(['bytes', 'bytes-per-source', 'bytes-per-workload'])(
  'past %s a caller is told to try again',
  async limit => {
    const desk = await reception([`--limit=${limit}=100`]);
    expect(
      await desk.call(request('/', `Cookie: ${'a'.repeat(100)}`)).answer,
    ).toContain('Too many callers');
    expect(desk.wants).toBe(0);
  },
);

it('past the limit of wakes a caller is told to try again', async () => {
  const desk = await reception([], { mayWake: false });
  expect(await desk.call(request()).answer).toContain('Too many callers');
});

it.each([
  ['--hold=30', 'ambiguous'],
  ['--limit=helds=1', 'held-per-source'],
  ['--limit=held=0', 'NAME=NUMBER'],
  ['--robot= ', 'every caller'],
  ['--hodl=1m', '--hodl'],
])('the flag %s is refused, with its cause', (flag, cause) => {
  expect(() => readSettings([flag])).toThrow(cause);
});

it("the waking page gives the cluster's reason for refusing its pods, as text", async () => {
  const desk = await reception();
  desk.obstacle = 'exceeded quota: <pods>';
  expect(await desk.call(request('/', BROWSER)).answer).toMatch(
    /Cannot start[^]*exceeded quota: &\S+;pods/,
  );
});

describe('the waking page', () => {
  const pageWith = async (flags, progress) =>
    Object.assign(await reception(flags), { progress }).call(
      request('/', BROWSER),
    ).answer;
  const waitsFor = { count: 2, names: ['<secret-db>'] };

  it("has the company's name as text, its logo and its colours", async () => {
    const page = await pageWith([
      '--page-name=A & <B>',
      '--page-logo=https://cdn.example.com/a.svg?x="y"',
      '--page-accent= #0A7 ',
      '--page-background=black',
      '--page-text=white',
    ]);
    expect(page).toContain('A &#38; &#60;B&#62;');
    expect(page).toContain('img-src data: https://cdn.example.com\r\n');
    expect(page).toContain('a.svg?x=&#34;y&#34;"');
    expect(page).toContain('--accent:#0a7;background:black;color:white');
  });

  it('counts what is still starting, and names it only when told to', async () => {
    const page = await pageWith([], { waitsFor });
    expect(page).toContain('2 services that it needs');
    expect(page).not.toContain('secret');
    expect(await pageWith(['--page-shows-names'], { waitsFor })).toContain(
      '&#60;secret-db&#62; and 1 more',
    );
    expect(await pageWith([], { isStarting: true })).toMatch(
      /The service itself: <b>starting/,
    );
  });

  it.each([
    ['--page-accent=red;}body{display:none', /Use a colour/],
    ['--page-background=#fff', /together/],
    ['--page-logo=http://example.com/a.png', /https: URL/],
    ['--page-logo=https://a.example.com;script-src/a', /https: URL/],
  ])('refuses %s', (flag, message) =>
    expect(() => readSettings([flag])).toThrow(message),
  );
});

const REQUEST = 'GET / HTTP/1.1\r\nHost: shop\r\n\r\n';

it('a caller that NetworkPolicies refuse wakes nothing, and is told nothing', async () => {
  const desk = await reception([], {
    policies: { mayWake: async () => false },
  });
  expect([await desk.call(REQUEST).answer, desk.wants]).toEqual(['', 0]);
});

it('a caller that they may refuse wakes it, and must call again', async () => {
  const desk = await reception([], {
    policies: { mayReach: async () => false },
  });
  const { answer } = desk.call(REQUEST);
  while (desk.wants === 0) await sleep(5);
  desk.setPod();
  expect(await answer).toMatch(/^HTTP\/1.1 503[^]*Send the request again/);
});

it('a held caller is not passed on once it may have meant another Service', async () => {
  const desk = await reception();
  const { answer } = desk.call(REQUEST);
  while (desk.wants === 0) await sleep(5);
  desk.isShared = true;
  desk.setPod();
  expect(await answer).toBe('');
});

it("later traffic on a connection is use, but not a probe's or a robot's", async () => {
  const door = await reception(['--robot=fetcher']);
  door.setPod();
  const { socket } = door.call();
  const carriedAfter = async agent => {
    socket.write(`GET / HTTP/1.1\r\nUser-Agent: ${agent}\r\n\r\n`);
    await once(socket, 'data');
    return door.carried;
  };
  expect(await carriedAfter('curl')).toBe(0);
  await new Promise(resolve => setTimeout(resolve, 1100));
  expect([
    await carriedAfter('Prometheus/3.0'),
    await carriedAfter('Fetcher'),
  ]).toEqual([0, 0]);
  expect(await carriedAfter('curl')).toBeGreaterThan(0);
  socket.destroy();
});
