import { fieldOwners, readWorkload } from '../model';
import { builtInTools } from './builtInTools';

const container = (name, fields) => ({
  'f:spec': {
    'f:template': {
      'f:spec': { 'f:containers': { [`k:{"name":"${name}"}`]: fields } },
    },
  },
});
const replicas = { 'f:spec': { 'f:replicas': {} } };

function ownersOf(...managedFields) {
  const spec = {
    template: {
      spec: { containers: [{ name: 'app' }, { name: 'istio-proxy' }] },
    },
  };
  return fieldOwners(
    readWorkload('Deployment', {
      metadata: { name: 'shop', managedFields },
      spec,
    }),
    builtInTools,
  ).map(({ field, description, items }) => [field, description, ...items]);
}

it('names who owns each group of fields, in plain words', () => {
  expect(
    ownersOf(
      {
        manager: 'argocd-controller',
        fieldsV1: container('app', { 'f:name': {}, 'f:image': {} }),
      },
      {
        manager: 'kube-controller-manager',
        subresource: 'scale',
        fieldsV1: replicas,
      },
      {
        manager: 'vpa-updater',
        fieldsV1: container('app', { 'f:resources': { 'f:requests': {} } }),
      },
      {
        manager: 'istioctl',
        fieldsV1: container('istio-proxy', { 'f:name': {} }),
      },
      {
        manager: 'cert-manager-cainjector',
        fieldsV1: {
          'f:metadata': {
            'f:annotations': { '.': {}, 'f:example.com/ca': {} },
          },
        },
      },
    ),
  ).toEqual([
    ['replicas', 'a HorizontalPodAutoscaler'],
    ['images', 'Argo CD', 'app'],
    ['resources', 'the Vertical Pod Autoscaler', 'app'],
    ['sidecars', 'the Istio service mesh', 'istio-proxy'],
    ['annotations', 'cert-manager', 'example.com/ca'],
  ]);
});

it.each([
  ['keda', 'KEDA'],
  ['kubectl-edit', 'someone with kubectl'],
  ['in-house-deployer', undefined],
])('describes %s as %s', (manager, description) => {
  expect(ownersOf({ manager, fieldsV1: replicas })).toEqual([
    ['replicas', description],
  ]);
});
