import { once } from 'node:events';
import http from 'node:http';
import { text } from 'node:stream/consumers';

const PAGE_SIZE = 200;

export const component = (name, annotations = {}) => ({
  apiVersion: 'backstage.io/v1alpha1',
  kind: 'Component',
  metadata: {
    name,
    namespace: 'default',
    annotations: {
      'backstage.io/kubernetes-id': name,
      'napwake.dev/managed': 'true',
      ...annotations,
    },
  },
  spec: { owner: 'shop-team' },
});

/** Simulated: the four routes of the catalog that Napwake calls. `mode` is whole, down, empty or partial. */
export async function startCatalogServer(entities = []) {
  const catalog = { entities, mode: 'whole' };
  function listed() {
    if (catalog.mode === 'empty') return [];
    return catalog.mode === 'partial'
      ? catalog.entities.filter((_, index) => index % 2)
      : catalog.entities;
  }
  const named = name => listed().find(({ metadata }) => metadata.name === name);

  function answer({ pathname, searchParams }, body) {
    if (pathname.includes('/by-name/'))
      return named(pathname.split('/').at(-1));
    if (pathname.endsWith('/by-refs'))
      return {
        items: body.entityRefs.map(ref => named(ref.split('/')[1]) ?? null),
      };
    if (pathname.endsWith('/entity-facets'))
      return {
        facets: {
          'metadata.name': listed().map(({ metadata }) => ({
            value: metadata.name,
            count: 1,
          })),
        },
      };
    // Notifications are sent here too.
    if (!pathname.endsWith('/by-query')) return {};
    const from = Number(searchParams.get('cursor') ?? body.cursor ?? 0);
    const until = from + PAGE_SIZE;
    return {
      items: listed().slice(from, until),
      totalItems: listed().length,
      pageInfo: {
        nextCursor: until < listed().length ? String(until) : undefined,
      },
    };
  }

  const server = http.createServer(async (request, response) => {
    const body = await text(request).catch(() => '');
    if (catalog.mode === 'down') {
      response.destroy();
      return;
    }
    const result = answer(
      new URL(request.url, 'http://catalog'),
      JSON.parse(body || '{}'),
    );
    response
      .writeHead(result ? 200 : 404, { 'content-type': 'application/json' })
      .end(JSON.stringify(result ?? {}));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(catalog, {
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  });
}
