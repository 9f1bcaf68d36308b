import { say } from '../messages/say';
import { readNetworkPolicy } from './networkPolicy';
import { reachOf } from './reach';

const NAME = 'kubernetes.io/metadata.name';
const HOME = 'napwake-system';
const identity = (namespace, labels) => ({
  namespace,
  namespaceLabels: { [NAME]: namespace },
  labels,
});
const labelled = matchLabels => ({ matchLabels });
const FRONT = { podSelector: labelled({ app: 'front' }) };
const FROM_HOME = { namespaceSelector: labelled({ [NAME]: HOME }) };

const ingress = (rules, more = {}) => ({ ingress: rules, ...more });
const egress = (rules, more = {}) => ({ egress: rules, ...more });

function reachUnder(specs, targets = { http: 8080 }) {
  const policies = specs.map(({ namespace = 'shop', ...spec }, index) =>
    readNetworkPolicy({
      metadata: { namespace, name: `p${index}` },
      spec: { policyTypes: [spec.egress ? 'Egress' : 'Ingress'], ...spec },
    }),
  );
  const { entrances, obstacles, limits } = reachOf(
    identity('shop', { app: 'cart' }),
    [{ ports: Object.keys(targets), targets }],
    {
      inNamespace: name => policies.filter(one => one.namespace === name),
      doorman: {
        pod: identity(HOME, { app: 'doorman' }),
        isIn: cidr => cidr === '10.0.0.0/8',
      },
    },
  );
  return {
    ports: entrances.flatMap(({ ports }) => ports),
    said: [...obstacles, ...limits].map(one => say(one, 0)).join(' '),
  };
}

it.each([
  ['other pods', [ingress([], { podSelector: labelled({ app: 'db' }) })]],
  ['anybody', [ingress([{}])]],
  ['all namespaces', [ingress([{ from: [{ namespaceSelector: {} }] }])]],
  ['a range', [ingress([{ ports: [{ port: 8000, endPort: 9000 }] }])]],
  [
    'nobody, beside one for the doorman',
    [ingress([]), ingress([{ from: [FROM_HOME] }])],
  ],
  [
    "the workload's own egress",
    [egress([], { podSelector: labelled({ app: 'cart' }) })],
  ],
])('a policy for %s is not in the way', (_what, specs) =>
  expect(reachUnder(specs)).toEqual({ ports: ['http'], said: '' }),
);

it.each([
  ['admits nobody', ingress([])],
  ['admits named pods', ingress([{ from: [FRONT] }])],
  ['admits its own namespace', ingress([{ from: [{ podSelector: {} }] }])],
  [
    "admits other pods in the doorman's namespace",
    ingress([{ from: [{ ...FROM_HOME, ...FRONT }] }]),
  ],
  ['opens another port', ingress([{ ports: [{ port: 80 }] }])],
  [
    'opens the port for UDP',
    ingress([{ ports: [{ port: 8080, protocol: 'UDP' }] }]),
  ],
  [
    'admits other addresses',
    ingress([{ from: [{ ipBlock: { cidr: '192.0.2.0/24' } }] }]),
  ],
  ['lets nobody reach the doorman', ingress([], { namespace: HOME })],
  ['lets the doorman reach nobody', egress([], { namespace: HOME })],
])(
  'a policy that %s ends the route, until it has the rule that is given',
  (_what, spec) => {
    const { ports, said } = reachUnder([spec]);
    const [, direction, rule] = /p0 keeps .* spec\.(\w+): (.*)$/.exec(said);
    expect(ports).toEqual([]);
    expect(
      reachUnder([
        { ...spec, [direction]: [...spec[direction], JSON.parse(rule)] },
      ]),
    ).toEqual({ ports: ['http'], said: '' });
  },
);

it.each([
  ['a port by its name', { ports: [{ port: 'web' }] }],
  ["the doorman's address", { from: [{ ipBlock: { cidr: '10.0.0.0/8' } }] }],
])(
  'a policy that admits %s may be in the way, and the route stays',
  (_what, rule) =>
    expect(reachUnder([ingress([rule])])).toEqual({
      ports: ['http'],
      said: expect.stringContaining('shop/p0 may keep the doorman'),
    }),
);

it('only the ports that are shut leave the route', () =>
  expect(
    reachUnder([ingress([{ ports: [{ port: 'web' }] }])], {
      http: 'web',
      admin: 'admin',
    }),
  ).toEqual({
    ports: ['http'],
    said: expect.stringContaining('"ports":[{"port":"admin"}]'),
  }));

it('neighbours that may not connect to the doorman are named', () =>
  expect(reachUnder([egress([{ to: [{ podSelector: {} }] }])])).toEqual({
    ports: ['http'],
    said: expect.stringContaining('their requests may not wake it'),
  }));
