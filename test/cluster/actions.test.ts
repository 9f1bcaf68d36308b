import {
  actionsRegistryServiceFactory,
  actionsServiceFactory,
} from '@backstage/backend-defaults/alpha';
import { mockCredentials } from '@backstage/backend-test-utils';
import mcpPlugin from '@backstage/plugin-mcp-actions-backend';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { withBackend } from '../harness/backend';
import { withSandbox } from '../harness/sandbox';
import { eventually } from '../harness/waiting';

// Backstage's own MCP backend, and the client of the protocol's own SDK.
const sandbox = withSandbox();
const backend = withBackend(sandbox, () => ({
  config: { backend: { actions: { pluginSources: ['napwake'] } } },
  features: [mcpPlugin, actionsRegistryServiceFactory, actionsServiceFactory],
}));

const clients = [];
afterEach(() => Promise.all(clients.splice(0).map(client => client.close())));

async function connect(user) {
  const client = new Client({ name: 'test', version: '1' });
  clients.push(client);
  await client.connect(
    new StreamableHTTPClientTransport(
      new URL(`${backend.url}/api/mcp-actions/v1`),
      {
        requestInit: {
          headers: {
            authorization: mockCredentials.user.header(`user:default/${user}`),
          },
        },
      },
    ),
  );
  const { tools } = await client.listTools();
  const toolOf = name =>
    tools.find(tool => tool.name.replace(/^napwake[.:]/, '') === name);
  async function use(name, input) {
    const {
      isError,
      content: [{ text }],
    } = await client.callTool({ name: toolOf(name).name, arguments: input });
    return isError
      ? { error: text }
      : JSON.parse(text.replace(/^```json|```$/g, ''));
  }
  return { toolOf, use };
}

it("the actions take the API's options", async () => {
  const { toolOf } = await connect('owner');
  const optionsOf = name =>
    Object.keys(toolOf(name).inputSchema.properties).sort().join(' ');
  expect(optionsOf('pause')).toBe(
    'cluster dryRun entityRef for force namespace until',
  );
  expect(optionsOf('wake')).toBe('cluster dryRun entityRef for namespace wait');
  expect(optionsOf('savings')).toBe('by from to zone');
  expect(
    [toolOf('pause'), toolOf('history')].map(({ annotations }) => annotations),
  ).toMatchObject([{ destructiveHint: true }, { readOnlyHint: true }]);
});

it('an agent plans, pauses, lists, wakes and reads the history, with the rights of its user', async () => {
  const { name, namespace, replicas } = await backend.running();
  const [{ use }, outsider] = [
    await connect('owner'),
    await connect('outsider'),
  ];
  const environment = { cluster: 'sandbox', namespace };
  expect((await outsider.use('pause', { entityRef: name })).error).toContain(
    'Only its owners',
  );
  expect(
    (await use('pause', { entityRef: name, dryrun: true })).error,
  ).toContain('dryrun');
  expect(
    (await use('pause', { entityRef: name, for: 'soon' })).error,
  ).toContain('Use a duration');
  expect(await use('pause', { entityRef: name, dryRun: true })).toMatchObject({
    outcomes: [{ outcome: 'paused', plan: { state: 'awake' } }],
  });
  expect(await replicas()).toBe(3);
  await use('pause', { entityRef: name, for: '2d' });
  expect(await replicas()).toBe(0);
  await eventually(async () =>
    expect(
      await use('list-workloads', { state: 'Asleep', limit: 5 }),
    ).toMatchObject({ total: 1, items: [{ name }] }),
  );
  expect(await use('list-environments', {})).toMatchObject({
    environments: [{ ...environment, state: 'asleep' }],
  });
  expect(
    await outsider.use('wake-environment', { ...environment, wait: '1m' }),
  ).toMatchObject({ outcomes: [{ ready: true }] });
  await eventually(async () =>
    expect(
      await use('history', {
        ...environment,
        kind: 'deployment',
        name,
        limit: 1,
      }),
    ).toMatchObject({ events: [{ reason: 'Woken' }], hasOlder: true }),
  );
  expect(await use('savings', { by: 'owner' })).toMatchObject({
    rows: [{ owner: 'group:default/shop-team' }],
  });
});
