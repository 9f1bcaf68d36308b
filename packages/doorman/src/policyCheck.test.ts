import { readNetworkPolicy } from '@napwake/core';
import { NetworkPolicyIndex } from '@napwake/kube';
import { Identities } from './identities';
import { PolicyCheck } from './policyCheck';

jest.mock('node:timers/promises', () => ({ setTimeout: async () => {} }));

const pod = (namespace, app, podIP, { phase = 'Running', ...spec } = {}) => ({
  metadata: { namespace, name: app, labels: { app } },
  spec,
  status: { podIP, phase },
});
const PORTS = [{ name: 'web', containerPort: 8080, protocol: 'TCP' }];
const PODS = [
  pod('shop', 'cart', '10.0.0.1', { containers: [{ ports: PORTS }] }),
  pod('napwake-system', 'doorman', '10.0.0.2'),
  pod('shop', 'front', '10.0.0.3'),
  pod('shop', 'stranger', '10.0.0.4'),
  pod('other', 'front', '10.0.0.5'),
  pod('shop', 'front', '10.0.0.6', { phase: 'Succeeded' }),
  pod('shop', 'front', '10.0.0.7', { hostNetwork: true }),
  pod('shop', 'front', '10.0.0.8'),
  pod('shop', 'stranger', '10.0.0.8'),
];
const [FRONT, STRANGER, NAMESAKE] = ['10.0.0.3', '10.0.0.4', '10.0.0.5'];

async function answer({ path, query }) {
  if (query)
    return {
      items: PODS.filter(
        ({ status }) => query.fieldSelector === `status.podIP=${status.podIP}`,
      ),
    };
  const name = path.split('/').pop();
  return path.includes('/pods/')
    ? PODS[0]
    : { metadata: { name, labels: { team: name } } };
}

async function outcomeOf(
  specs,
  from,
  { request = answer, problem = undefined } = {},
) {
  const policies = new NetworkPolicyIndex();
  for (const { namespace = 'shop', ...spec } of specs)
    policies.replace(
      undefined,
      readNetworkPolicy({
        metadata: { namespace, name: 'policy' },
        spec: { policyTypes: [spec.egress ? 'Egress' : 'Ingress'], ...spec },
      }),
    );
  const check = new PolicyCheck(
    policies,
    () => problem,
    new Identities({ request }),
    () => {},
  );
  const mark = { podLabels: { app: 'cart' }, targets: { http: 8080 } };
  const call = {
    door: { namespace: 'shop', service: 'cart', portName: 'http', mark },
    from,
    to: { address: '10.0.0.2', port: 10_001 },
  };
  const target = { name: 'cart', address: '10.0.0.1', port: 8080 };
  if (await check.mayReach(call, target))
    return (await check.mayWake(call)) ? 'passed on' : 'contradiction';
  return (await check.mayWake(call)) ? 'only wakes' : 'refused';
}

const app = name => ({ podSelector: { matchLabels: { app: name } } });
const team = name => ({ namespaceSelector: { matchLabels: { team: name } } });
const block = (cidr, ...except) => ({ ipBlock: { cidr, except } });
const admits = (...from) => [{ ingress: [{ from }] }];
const opens = port => [{ ingress: [{ ports: [{ port }] }] }];
const mayCall = (...to) => [{ namespace: 'other', egress: [{ to }] }];

it.each([
  ['the pod that is named', admits(app('front')), FRONT, 'passed on'],
  ['another pod', admits(app('front')), STRANGER, 'refused'],
  ['its namesake elsewhere', admits(app('front')), NAMESAKE, 'refused'],
  ['an address of no pod', admits(app('front')), '192.0.2.1', 'refused'],
  ["an ended pod's address", admits(app('front')), '10.0.0.6', 'refused'],
  ["a node's address", admits(app('front')), '10.0.0.7', 'refused'],
  ["two pods' address", admits(app('front')), '10.0.0.8', 'only wakes'],
  ['a named namespace', admits(team('other')), NAMESAKE, 'passed on'],
  ['another namespace', admits(team('other')), FRONT, 'refused'],
  ['a named block', admits(block('192.0.2.0/24')), '192.0.2.1', 'passed on'],
  ['an IPv6 block', admits(block('2001:db8::/32')), '2001:db8::1', 'passed on'],
  [
    "a block's exception",
    admits(block('0.0.0.0/0', '192.0.2.0/24')),
    '192.0.2.1',
    'refused',
  ],
  ['a pod in a block', admits(block('0.0.0.0/0')), FRONT, 'only wakes'],
  ["anybody, at the port's name", opens('web'), STRANGER, 'passed on'],
  ['anybody, at another name', opens('metrics'), STRANGER, 'only wakes'],
  ['anybody, at another port', opens(9090), STRANGER, 'refused'],
  [
    'a pod that may call the workload',
    mayCall(team('shop')),
    NAMESAKE,
    'passed on',
  ],
  [
    'a pod that may call only the doorman',
    mayCall(team('napwake-system')),
    NAMESAKE,
    'refused',
  ],
  [
    'a pod that a block lets reach the doorman',
    mayCall(block('0.0.0.0/0')),
    NAMESAKE,
    'passed on',
  ],
  [
    'a pod whose block may not cover pods',
    mayCall(block('0.0.0.0/0'), team('napwake-system')),
    NAMESAKE,
    'only wakes',
  ],
])('a call from %s', async (_what, specs, from, expected) =>
  expect(await outcomeOf(specs, from)).toBe(expected),
);

const fails = () => Promise.reject(new Error('no answer'));

it('without policies, the API server is not asked', async () =>
  expect(await outcomeOf([], STRANGER, { request: fails })).toBe('passed on'));

it('nobody is passed on while the policies or the caller are unknown', async () =>
  expect([
    await outcomeOf([], FRONT, { problem: 'forbidden' }),
    await outcomeOf(admits(app('front')), FRONT, { request: fails }),
  ]).toEqual(['only wakes', 'only wakes']));
