import { adviceOn, napwake } from '../harness/cli';
import {
  application,
  argoWorkload,
  recorded,
  RULE,
  workload,
  wrote,
} from '../harness/objects';

const CONTAINER = {
  'f:template': {
    'f:spec': { 'f:containers': { 'k:{"name":"main"}': { 'f:name': {} } } },
  },
};
const by = (...managers) => workload({ by: managers, replicas: 1 });
const manifestOf = (manager, operation) =>
  wrote(manager, { replicas: false, operation, fields: CONTAINER });
const owned = object => ({
  ...object,
  metadata: {
    ...object.metadata,
    ownerReferences: [{ kind: 'Prometheus', name: 'main', controller: true }],
  },
});

it.each([
  ['a manager that applies the count', [by(wrote('Terraform'))], 'Terraform'],
  [
    'one that updates it',
    [
      by(
        wrote('acme-operator', { operation: 'Update' }),
        manifestOf('kubectl'),
      ),
    ],
    'acme-operator',
  ],
  [
    'one that owned it before the pause',
    [
      by(manifestOf('kubectl')),
      recorded({ gitReplicas: 'sets', replicasOwner: 'acme-operator' }),
    ],
    'acme-operator',
  ],
  [
    'one that writes the whole object client-side',
    [by(manifestOf('pulumi', 'Update'))],
    'pulumi',
  ],
  ['an owner', [owned(by(wrote('kubectl')))], 'Prometheus main'],
  [
    'a name that only begins like a tool',
    [by(wrote('kappa-operator'))],
    'kappa-operator',
  ],
])('%s is unknown, by name', async (_case, objects, name) =>
  expect(await adviceOn(objects)).toMatchObject({
    tool: null,
    toolName: name,
    verdict: 'unknown',
    reason: expect.stringContaining(name),
  }),
);

it.each([
  [
    'a person',
    [
      by(
        wrote('kubectl-client-side-apply', { operation: 'Update' }),
        wrote('k9s'),
      ),
    ],
  ],
  [
    'an HPA or KEDA',
    [by(manifestOf('kubectl'), wrote('keda', { subresource: 'scale' }))],
  ],
  [
    'a program that applies a manifest without the count',
    [by(manifestOf('Terraform'))],
  ],
  [
    'a program that only annotates',
    [
      by(
        wrote('kubectl'),
        wrote('reloader', { replicas: false, annotations: ['a'] }),
      ),
    ],
  ],
])('a workload written by %s holds', async (_case, objects) =>
  expect(await adviceOn(objects)).toMatchObject({
    tool: null,
    verdict: 'holds',
  }),
);

it('without managedFields nothing is known', async () =>
  expect(await adviceOn([workload()])).toMatchObject({
    verdict: 'unknown',
    reason: expect.stringContaining('--show-managed-fields'),
  }));

it("a tool's fix does not hold against another writer", async () =>
  expect(
    await adviceOn([
      argoWorkload({ by: [wrote('acme-operator')] }),
      application({ rules: [RULE] }),
    ]),
  ).toMatchObject({
    tool: 'argocd',
    verdict: 'unknown',
    missing: ['other-writer'],
  }));

it('scan shows such a workload, and a check can fail on it', async () => {
  const result = await napwake(
    'scan -f - --fail-on unknown',
    JSON.stringify(by(wrote('Terraform'))),
  );
  expect(result).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(
      /^Other programs that change these workloads\n[^]*Terraform sets spec.replicas[^]*Workloads: 1 may be woken\./,
    ),
  });
});
