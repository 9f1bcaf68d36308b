import { ObjectIndex, readNamespace, readWorkload } from '../../model';
import { builtInTools as tools } from '../../tools';
import { readPolicy } from '../policies/policy';
import { readManagedWorkload } from '../record/managedWorkload';
import { observe, observeSettings } from './observation';

const entityRef = 'component:default/shop';
const annotated = (name, setting, value) => ({
  name,
  annotations: { [`napwake.dev/${setting}`]: value },
});

const workload = readWorkload('Deployment', {
  metadata: annotated('shop', 'cpu-threshold', '20'),
  spec: { template: { spec: { containers: [] } } },
});
const resource = readManagedWorkload({
  metadata: annotated('shop', 'dry-run', 'true'),
  spec: { target: { kind: 'Deployment', name: 'shop' } },
  status: {
    entities: [entityRef],
    settings: [
      {
        name: 'idle-after',
        value: '3h',
        source: { kind: 'entity', name: entityRef },
      },
    ],
  },
});
const policy = readPolicy(
  { metadata: { name: 'all' }, spec: { settings: { offHours: 'sleep' } } },
  tools,
);
const claim = {
  ...annotated('shop', 'idle-after', '2h'),
  ref: entityRef,
  owners: [],
};

it.each([
  ['settled', [claim], '2h'],
  ['unread', [], '3h'],
])(
  'the settings alone are those of a whole reconcile, with a catalog that is %s',
  (state, claims, idleAfter) => {
    const known = {
      cluster: 'c',
      index: new ObjectIndex(),
      tools,
      selectorsIn: ['*'],
      catalog: { state, has: () => claims.length > 0, claimsOn: () => claims },
      network: { servicesSelecting: () => [] },
      defaults: { 'cold-start-cost': '4h' },
      resourcesFor: () => [resource],
      namespace: name =>
        readNamespace({ metadata: annotated(name, 'sleep-replicas', '1') }),
      policies: () => [policy],
      health: () => ({}),
    };
    const settings = observeSettings(workload, known);
    expect(settings).toEqual(observe(workload, known).settings);
    expect(
      Object.fromEntries(settings.shown.map(one => [one.name, one.value])),
    ).toMatchObject({
      'dry-run': 'true',
      'cpu-threshold': '20',
      'idle-after': idleAfter,
      'sleep-replicas': '1',
      'off-hours': 'sleep',
      'cold-start-cost': '4h',
    });
  },
);
