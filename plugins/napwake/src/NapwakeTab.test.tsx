import { discoveryApiRef, fetchApiRef } from '@backstage/core-plugin-api';
import { EntityProvider } from '@backstage/plugin-catalog-react';
import {
  mockApis,
  registerMswTestHooks,
  renderInTestApp,
  TestApiProvider,
} from '@backstage/test-utils';
import { configure, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { http, HttpResponse } from 'msw';
import { setupServer } from 'msw/node';
import { entityView, workload } from './__testUtils__/views';
import { napwakeApiFactory, napwakeApiRef } from './data/api';
import { EntityNapwakeContent } from './legacy';

configure({ asyncUtilTimeout: 20_000 });
const server = setupServer(
  http.get(/\/pull-requests$/, () => HttpResponse.json({ pullRequests: [] })),
);
registerMswTestHooks(server);

const API = 'http://localhost:7007/api/napwake/v1';
const ROUTE = `${API}/entities/component/default/shop`;
const answer = view =>
  server.use(http.get(ROUTE, () => HttpResponse.json(view)));
const failure = (status, name, message) => () =>
  HttpResponse.json(
    { error: { name, message }, response: { statusCode: status } },
    { status },
  );

/** The backend's plan for whatever is asked, and `real` for a request that is no dry-run. */
const onRequest = (kind, planned, real) =>
  server.use(
    http.post(`${API}/workloads/${kind}`, async ({ request }) => {
      const { dryRun, workloads } = await request.json();
      return dryRun
        ? HttpResponse.json({
            outcomes: workloads.map(id => ({ ...id, ...planned() })),
            clusters: [],
          })
        : real(workloads);
    }),
  );

const discoveryApi = mockApis.discovery({ baseUrl: 'http://localhost:7007' });
const fetchApi = { fetch: (...args) => fetch(...args) };
const pluginsApi = [
  napwakeApiRef,
  napwakeApiFactory.factory({ discoveryApi, fetchApi }),
];

/** Through the legacy system's extension. The browser tests go through the new system's. */
function renderTab(given = [pluginsApi], Tab = EntityNapwakeContent) {
  const apis = [
    [discoveryApiRef, discoveryApi],
    [fetchApiRef, fetchApi],
    ...given,
  ];
  return renderInTestApp(
    <TestApiProvider apis={apis}>
      <EntityProvider
        entity={{
          apiVersion: 'backstage.io/v1alpha1',
          kind: 'Component',
          metadata: { name: 'shop' },
        }}
      >
        <Tab />
      </EntityProvider>
    </TestApiProvider>,
  );
}

it('shows progress until the answer comes', async () => {
  const gate = Promise.withResolvers();
  server.use(
    http.get(ROUTE, () =>
      gate.promise.then(() => HttpResponse.json(entityView())),
    ),
  );
  await renderTab();
  expect(
    await screen.findByLabelText('Loading the workloads'),
  ).toBeInTheDocument();
  gate.resolve();
  expect(
    await screen.findByRole('heading', { name: 'Awake' }),
  ).toBeInTheDocument();
});

it('shows a workload that the entity only selects read-only, with the label to add', async () => {
  const labelToAdd = { key: 'backstage.io/kubernetes-id', value: 'shop' };
  answer(
    entityView({
      workloads: [workload({ name: 'api', managed: false, labelToAdd })],
    }),
  );
  await renderTab();
  const panel = await screen.findByRole('region', {
    name: 'Read-only workloads',
  });
  expect(panel).toHaveTextContent(/staging\/api.*Awake/);
  expect(panel).toHaveTextContent('backstage.io/kubernetes-id: shop');
  expect(screen.queryByRole('button', { name: /Pause|Wake/ })).toBeNull();
});

it("asks the API that the app gives, in place of the plugin's", async () => {
  const own = {
    getEntity: async () =>
      entityView({ workloads: [workload({ name: 'from-the-app' })] }),
  };
  await renderTab([[napwakeApiRef, own]]);
  expect(await screen.findByText('from-the-app')).toBeInTheDocument();
});

it("works inside an app's own component, where the legacy system finds no API", async () => {
  answer(entityView());
  await renderTab([], () => <EntityNapwakeContent />);
  expect(
    await screen.findByRole('heading', { name: 'Awake' }),
  ).toBeInTheDocument();
});

it("shows a name that looks like a translation's syntax as it is", async () => {
  const name = '$t(view.fixes) {{kind}} <b>';
  answer(entityView({ clusters: [{ name, state: 'connecting' }] }));
  await renderTab();
  expect(
    await screen.findByText(`Connecting to the cluster ${name}`),
  ).toBeInTheDocument();
});

it.each([
  [
    'not onboarded',
    entityView({ workloads: [] }, { managed: false, selector: undefined }),
    /kubernetes-id: "shop"\s+napwake.dev\/managed: "true"/,
  ],
  [
    'no match',
    entityView({ workloads: [] }, { selector: 'tier in (web)' }),
    'tier in (web)',
  ],
  [
    'a bad annotation',
    entityView(
      { workloads: [] },
      { selector: undefined, problems: ['It is "a in (".'] },
    ),
    'It is "a in (".',
  ],
  [
    'an unreachable cluster',
    entityView({
      clusters: [{ name: 'eu', state: 'unreachable', message: 'refused' }],
    }),
    'The cluster eu does not answer',
  ],
  [
    'a missing CRD',
    entityView({
      clusters: [
        {
          name: 'eu',
          state: 'ready',
          crdInstalled: false,
          message: 'Install it',
        },
      ],
    }),
    'Napwake is not installed in the cluster eu',
  ],
  [
    'no cluster',
    entityView({ workloads: [], clusters: [] }),
    'Napwake is not connected to any cluster',
  ],
  [
    'a cluster that the entity names and Napwake lacks',
    entityView({ workloads: [], clusters: [] }, { cluster: 'asia' }),
    'Napwake is not connected to the cluster asia',
  ],
  [
    'an unknown waker',
    entityView({
      workloads: [
        workload({
          lastScaledUp: {
            time: '2030-01-01T00:00:00Z',
            replicas: 2,
            fieldManager: 'unknown',
          },
        }),
      ],
    }),
    /records no name for kubectl scale, an HPA or KEDA/,
  ],
])('says what is so with %s', async (_state, view, text) => {
  answer(view);
  await renderTab();
  expect(await screen.findByText(text)).toBeInTheDocument();
});

it('does not claim that nothing matches when no cluster answered', async () => {
  answer(
    entityView({
      workloads: [],
      clusters: [{ name: 'eu', state: 'unreachable', message: 'refused' }],
    }),
  );
  await renderTab();
  await screen.findByText('The cluster eu does not answer');
  expect(screen.queryByText('No matching workloads')).not.toBeInTheDocument();
});

it('says so when the user has no permission', async () => {
  server.use(
    http.get(
      ROUTE,
      failure(
        403,
        'NotAllowedError',
        'The permission policy denies napwake.workload.read.',
      ),
    ),
  );
  await renderTab();
  expect(
    await screen.findByText('You may not see the workloads'),
  ).toBeInTheDocument();
});

it('keeps the last state, marked as out of date, when the backend stops answering', async () => {
  answer(entityView());
  await renderTab();
  await screen.findByRole('heading', { name: 'Awake' });
  server.use(
    http.get(ROUTE, failure(503, 'ServiceUnavailableError', 'restarting')),
  );
  expect(
    await screen.findByText(/this may be out of date/),
  ).toBeInTheDocument();
  expect(screen.getByRole('heading', { name: 'Awake' })).toBeInTheDocument();
});

it('pauses only after a confirmation that names what it will stop, and shows a refusal', async () => {
  const pause = jest.fn(
    failure(403, 'NotAllowedError', 'Only its owners may.'),
  );
  answer(entityView());
  onRequest(
    'pause',
    () => ({ outcome: 'paused', message: '2 replicas to 0.' }),
    pause,
  );
  await renderTab();

  await userEvent.click(await screen.findByRole('button', { name: 'Pause' }));
  expect((await screen.findByText('Stops')).parentElement).toHaveTextContent(
    'Stops Deployment shop in staging (eu): 2 replicas to 0.',
  );
  await userEvent.click(screen.getByRole('button', { name: 'Cancel' }));
  expect(pause).not.toHaveBeenCalled();

  await userEvent.click(screen.getByRole('button', { name: 'Pause' }));
  await screen.findByText('Stops');
  await userEvent.click(
    within(screen.getByRole('dialog')).getByRole('button', { name: 'Pause' }),
  );
  expect(await screen.findByRole('alert')).toHaveTextContent(
    'The pause was refusedOnly its owners may.',
  );
});

it('wakes just one of several workloads', async () => {
  const index = workload({
    name: 'index',
    kind: 'StatefulSet',
    state: 'asleep',
    replicas: 0,
  });
  answer(entityView({ workloads: [workload(), index] }));
  const wake = jest.fn(() => HttpResponse.json({ outcomes: [] }));
  onRequest('wake', undefined, wake);
  await renderTab();
  expect(
    await screen.findByRole('heading', { name: '1 awake, 1 asleep' }),
  ).toBeInTheDocument();
  await userEvent.click(
    screen.getByRole('button', {
      name: 'Wake StatefulSet index in staging (eu)',
    }),
  );
  await waitFor(() =>
    expect(wake).toHaveBeenCalledWith([
      {
        cluster: 'eu',
        namespace: 'staging',
        kind: 'StatefulSet',
        name: 'index',
      },
    ]),
  );
});

it('stops saying that there is no answer once the request has been carried out', async () => {
  const asleep = workload({
    state: 'asleep',
    replicas: 0,
    pause: { previousReplicas: 2, pausedAt: '2030-01-01T00:00:00Z' },
  });
  answer(entityView({ workloads: [asleep] }));
  const plan = { state: 'asleep', message: 'asleep', isAsked: true };
  onRequest(
    'wake',
    () => ({ outcome: 'woken', plan }),
    ids =>
      HttpResponse.json({
        outcomes: [{ ...ids[0], outcome: 'pending', message: 'It stands.' }],
      }),
  );
  await renderTab();
  await userEvent.click(await screen.findByRole('button', { name: 'Wake' }));
  await screen.findByText('No answer yet:');

  Object.assign(plan, { state: 'awake', isAsked: false });
  await waitFor(() =>
    expect(screen.queryByText('No answer yet:')).not.toBeInTheDocument(),
  );
});

it('shows who owns what, a tug of war and the namespace opt-in, also for a workload that is not managed', async () => {
  const fieldOwners = [
    {
      field: 'replicas',
      manager: 'kube-controller-manager',
      description: 'a HorizontalPodAutoscaler',
      items: [],
    },
  ];
  const fixes = [
    {
      id: 'a',
      title: 'This app',
      where: 'The Application',
      yaml: 'ignoreDifferences: []',
      sideEffects: [],
    },
  ];
  const gitops = {
    tool: 'argocd',
    verdict: 'reverts',
    missing: ['ignore-differences'],
    fixes,
    tugOfWar: { autoscaler: 'KEDA', message: 'They undo each other.' },
  };
  answer(
    entityView({
      workloads: [
        workload(
          {
            managed: false,
            fieldOwners,
            actions: {
              pause: { allowed: false, reason: 'Not opted in.' },
              wake: { allowed: true },
            },
          },
          gitops,
        ),
      ],
    }),
  );
  await renderTab();
  expect(await screen.findByText('They undo each other.')).toBeInTheDocument();
  await userEvent.click(
    screen.getByRole('button', { name: 'Make the change by hand instead' }),
  );
  expect(screen.getByText('ignoreDifferences: []')).toBeInTheDocument();
  await userEvent.click(screen.getByRole('button', { name: 'Field owners' }));
  expect(screen.getByRole('table', { name: 'Field owners' })).toHaveTextContent(
    'Replicaskube-controller-managerA HorizontalPodAutoscaler',
  );
  await userEvent.click(
    screen.getByRole('button', { name: 'Opt in the whole namespace' }),
  );
  expect(screen.getByText('kind: Namespace')).toBeInTheDocument();
});

it('markup in a field manager stays text', async () => {
  const fieldManager = '<img src=x onerror=alert(1)>';
  answer(
    entityView({
      workloads: [
        workload({
          lastScaledUp: {
            time: '2030-01-01T00:00:00Z',
            replicas: 2,
            fieldManager,
          },
        }),
      ],
    }),
  );
  const { container } = await renderTab();
  expect(await screen.findByText(fieldManager)).toBeInTheDocument();
  expect(container.querySelector('img')).toBeNull();
});

it('names the later of a wake and a scale as the one who last woke it', async () => {
  const lastScaledUp = {
    time: '2030-01-01T10:00:00.000Z',
    replicas: 2,
    fieldManager: 'argocd-controller',
  };
  const lastWake = {
    time: '2030-01-01T11:00:00.000Z',
    replicas: 2,
    reason: 'hours',
  };
  answer(entityView({ workloads: [workload({ lastScaledUp, lastWake })] }));
  await renderTab();
  expect(await screen.findByLabelText('Last woken by')).toHaveTextContent(
    /^The start of its awake hours/,
  );
});
