import { ObjectIndex, readNamespace, readWorkload, say } from '../../model';
import { builtInTools as tools } from '../../tools';
import { readClaim } from '../onboarding/claim';
import { readPolicy } from '../policies/policy';
import { readManagedWorkload } from '../record/managedWorkload';
import { observe } from './observation';

const ID = 'backstage.io/kubernetes-id';
const OPT_IN = { 'napwake.dev/managed': 'true' };
const POINTS_BACK = { labels: { [ID]: 'shop' } };

/** The entity `shop` opts in, and its selector matches the workload `api`. */
function observed({
  workload = {},
  pods = {},
  namespace = {},
  resource = undefined,
  entity = {},
  policies = [],
  selectorsIn = [],
} = {}) {
  const claim = readClaim(
    {
      ref: 'component:default/shop',
      owners: ['group:default/shop'],
      labels: entity.labels,
      annotations: {
        'backstage.io/kubernetes-label-selector': 'tier',
        ...OPT_IN,
        ...entity.annotations,
      },
    },
    [],
  );
  const resources = [resource].filter(Boolean).map(({ labels, annotations }) =>
    readManagedWorkload({
      metadata: {
        name: 'api',
        annotations,
        labels: { 'napwake.dev/generated': 'true', ...labels },
      },
      spec: { target: { kind: 'Deployment', name: 'api' } },
    }),
  );
  return observe(
    readWorkload('Deployment', {
      metadata: { name: 'api', namespace: 'staging', ...workload },
      spec: { replicas: 1, template: { metadata: pods } },
    }),
    {
      cluster: 'c',
      index: new ObjectIndex(),
      tools,
      selectorsIn,
      catalog: { state: 'settled', claimsOn: () => [claim] },
      network: { servicesSelecting: () => [] },
      defaults: {},
      resourcesFor: () => resources,
      namespace: name => readNamespace({ metadata: { name, ...namespace } }),
      policies: () =>
        policies.map((spec, at) =>
          readPolicy({ metadata: { name: `p${at}` }, spec }, tools),
        ),
      health: () => ({ crdInstalled: true }),
    },
  );
}

describe("an entity's selector", () => {
  const entity = { annotations: { 'napwake.dev/idle-after': '1m' } };

  it.each([
    ['nothing else agrees', {}],
    ['the workload points at another', { workload: { labels: { [ID]: 'x' } } }],
    ['only its pods point back', { pods: POINTS_BACK }],
    ['another namespace is open', { selectorsIn: ['prod*'] }],
    ['a policy selects it and does not opt in', { policies: [{}] }],
    [
      'a policy opts others in',
      { policies: [{ optIn: true, selector: { namespaces: ['other'] } }] },
    ],
  ])('neither opts in, owns nor configures where %s', (_case, given) => {
    const { enrolment, claims, settings } = observed({ ...given, entity });
    expect(say(enrolment.why, 0)).toContain(`${ID}: shop`);
    expect(claims).toEqual([]);
    expect(settings.values['idle-after']).toBe(3_600_000);
  });

  it.each([
    ['the workload points back', { workload: POINTS_BACK }],
    ['the workload is opted in', { workload: { labels: OPT_IN } }],
    ['its Namespace is opted in', { namespace: { labels: OPT_IN } }],
    ['any policy opts it in', { policies: [{ priority: 9 }, { optIn: true }] }],
    ['its namespace is open', { selectorsIn: ['stag*'] }],
  ])('does all three where %s', (_case, given) => {
    const { enrolment, settings } = observed({ ...given, entity });
    expect(enrolment).toMatchObject({
      kind: 'managed',
      entities: ['component:default/shop'],
    });
    expect(settings.values['idle-after']).toBe(60_000);
  });

  it("is pointed back at by the entity's id, where that is not its name", () => {
    expect(
      observed({
        workload: { labels: { [ID]: 'store' } },
        entity: { annotations: { [ID]: 'store' } },
      }).enrolment.kind,
    ).toBe('managed');
  });
});

const PLACES = [
  ...['workload', 'namespace', 'resource', 'entity'].flatMap(object => [
    [object, 'labels'],
    [object, 'annotations'],
  ]),
  ['pods', 'labels'],
];

describe.each(PLACES)('under a policy that opts in, in the %s %s', (on, as) => {
  const marked = (key, value) =>
    observed({
      policies: [{ optIn: true }],
      [on]: { [as]: { [`napwake.dev/${key}`]: value } },
    });

  it.each([
    ['ignore', 'true', 'OptedOut'],
    ['Ignore', '', 'OptedOut'],
    ['managed', 'False', 'OptedOut'],
    ['protected', 'yes', 'Protected'],
    ['PROTECTED', 'maybe', 'Protected'],
    ['ignore', 'false', undefined],
  ])('%s=%j leaves it out as %s', (key, value, reason) => {
    expect(marked(key, value).enrolment.reason).toBe(reason);
  });

  it.each([
    ['dry-run', 'true', { 'dry-run': true }],
    ['idleAfter', 'Never', { 'idle-after': 'never' }],
  ])('%s=%s counts', (key, value, values) => {
    expect(marked(key, value).settings).toMatchObject({ values, problems: [] });
  });

  it('an unknown key stops automatic pauses', () => {
    expect(marked('exclude', 'true').settings).toMatchObject({
      inDoubt: true,
      problems: [expect.stringContaining('Did you mean napwake.dev/ignore?')],
    });
  });
});

it("a workload's own label is an exception to its Namespace's managed=false, and not to its ignore", () => {
  const kindUnder = labels =>
    observed({ workload: { labels: OPT_IN }, namespace: { labels } }).enrolment
      .kind;
  expect(kindUnder({ 'napwake.dev/managed': 'false' })).toBe('managed');
  expect(kindUnder({ 'napwake.dev/ignore': 'true' })).toBe('left-out');
});

it('a policy without settings takes none away from another, unless it is given a priority', () => {
  const dryRun = { priority: -1, settings: { dryRun: true } };
  const isDryRun = first =>
    observed({ policies: [first, dryRun] }).settings.values['dry-run'];
  expect([isDryRun({ optIn: true }), isDryRun({ priority: 0 })]).toEqual([
    true,
    false,
  ]);
});
