import { once } from 'node:events';
import { createServer } from 'node:http';
import { Prometheus } from './prometheus';

/** Simulated: the answers of stores that are not at hand. */
async function ask(more, options = {}) {
  let headers;
  const server = createServer((request, response) => {
    headers = request.headers;
    response.end(
      JSON.stringify({ data: { resultType: 'vector', result: [] }, ...more }),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  await new Prometheus({ url, headers: {}, timeout: 5000, ...options })
    .now('up')
    .finally(() => server.close().closeAllConnections());
  return headers;
}

it.each([
  { isPartial: true },
  {
    warnings: ['PromQL info: a remark', 'No StoreAPIs matched for this query'],
  },
])('%j is a partial answer', more =>
  expect(ask(more)).rejects.toThrow('may be partial'),
);

it('a remark on the name of a counter is none', () =>
  expect(
    ask({
      isPartial: false,
      warnings: [
        'PromQL info: metric might not be a counter, name does not end in _total',
      ],
    }),
  ).resolves.toBeDefined());

it('sends the tenant and basic auth', async () =>
  expect(
    await ask(
      {},
      { tenant: 'shop', basicAuth: { username: 'me', password: 'a:b' } },
    ),
  ).toMatchObject({
    'x-scope-orgid': 'shop',
    'thanos-tenant': 'shop',
    authorization: 'Basic bWU6YTpi',
  }));
