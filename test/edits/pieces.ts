// The files that the layouts are made of. Each has a comment, so that the tests can see it survive.

const lines = text => (text ? `${text.replace(/\n$/, '')}\n` : '');
export const indent = (text, spaces) =>
  text.replace(/^(?=.)/gm, ' '.repeat(spaces));

export const deployment = (
  name = 'api',
  { replicas = '  replicas: 3', kind = 'Deployment', metadata = '' } = {},
) => `# The service itself.
apiVersion: apps/v1
kind: ${kind}
metadata:
  name: ${name}
${lines(metadata)}spec:
${lines(replicas)}  selector:
    matchLabels: { app: api } # never change this
  template:
    metadata:
      labels: { app: api }
    spec:
      containers:
        - name: main
          image: 'example/api:1'
`;

export const kustomization = (resources, more = '') => `# Built by kustomize.
resources:
${resources.map(name => `  - ${name}\n`).join('')}${lines(more)}`;

export const application = (
  name,
  path,
  namespace,
  more = '',
) => `apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: ${name} # one for each environment
  namespace: argocd
spec:
  source:
    repoURL: https://git.example.com/shop/deploy.git
    path: ${path}
  destination:
    server: https://kubernetes.default.svc
    namespace: ${namespace}
${lines(more)}`;

export const SELF_HEAL = '  syncPolicy:\n    automated: { selfHeal: true }\n';

export const applicationSet = (
  path,
  more = '',
) => `apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: { name: api, namespace: argocd }
spec:
  generators:
    - list:
        elements: [{ env: staging }, { env: production }] # both
  template:
    metadata:
      name: 'api-{{env}}'
    spec:
      source:
        repoURL: https://git.example.com/shop/deploy.git
        path: '${path}'
      destination: { server: 'https://kubernetes.default.svc', namespace: '{{env}}' }
${lines(more)}`;

export const fluxKustomization = (
  name,
  path,
  more = '',
) => `apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: ${name}
  namespace: flux-system
spec:
  interval: 10m # not too often
  path: ./${path}
  sourceRef: { kind: GitRepository, name: flux-system }
${lines(more)}`;

export const helmRelease = (
  more = '',
  namespace = '',
) => `apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: api
${lines(namespace && `  namespace: ${namespace}`)}spec:
  interval: 10m # not too often
  chart:
    spec: { chart: charts/api }
${lines(more)}`;

export const chart = (folder = 'charts/api') => ({
  [`${folder}/Chart.yaml`]: 'apiVersion: v2\nname: api\nversion: 1.0.0\n',
  [`${folder}/values.yaml`]: 'replicaCount: 3 # enough\n',
  [`${folder}/templates/deployment.yaml`]: deployment('{{ .Release.Name }}', {
    replicas: '  replicas: {{ .Values.replicaCount }}',
  }),
});

export const overlays = (
  staging = '',
  production = '',
  base = deployment(),
) => ({
  'api/base/deployment.yaml': base,
  'api/base/kustomization.yaml': kustomization(['deployment.yaml']),
  'api/staging/kustomization.yaml': kustomization(
    ['../base'],
    `namespace: staging\n${staging}`,
  ),
  'api/production/kustomization.yaml': kustomization(
    ['../base'],
    `namespace: production\n${production}`,
  ),
});

export const bothApps = (more = SELF_HEAL) => ({
  'root/apps.yaml': ['staging', 'production']
    .map(env => application(`api-${env}`, `api/${env}`, env, more))
    .join('---\n'),
});

export const fluxClusters = (more = '') =>
  Object.fromEntries(
    ['staging', 'production'].map(env => [
      `clusters/${env}/api.yaml`,
      fluxKustomization('api', `api/${env}`, more),
    ]),
  );

export const argoConfigMap = data => `apiVersion: v1
kind: ConfigMap
metadata:
  name: argocd-cm # Argo CD's own
  namespace: argocd
${data}`;

export const component = (
  name,
  annotations = '',
) => `apiVersion: backstage.io/v1alpha1
kind: Component
metadata:
  name: ${name} # as in the cluster
${lines(annotations)}spec:
  type: service
`;

export const REPO_URL = 'https://git.example.com/shop/deploy.git';

/** An Application with this source, or these sources, that self-heals. */
export const appWith = (name, namespace, source, more = {}) =>
  JSON.stringify({
    apiVersion: 'argoproj.io/v1alpha1',
    kind: 'Application',
    metadata: { name, namespace: 'argocd' },
    spec: {
      ...(Array.isArray(source)
        ? { sources: source }
        : { source: { repoURL: REPO_URL, ...source } }),
      destination: { server: 'https://kubernetes.default.svc', namespace },
      syncPolicy: { automated: { selfHeal: true } },
      ...more,
    },
  });

export const chartFile = (name, more = '', version = '1.0.0') =>
  `apiVersion: v2\nname: ${name}\nversion: ${version}\n${lines(more)}`;

/** Its workload is named by the value `name`, and has a count unless `autoscaled` is set. */
export const namedChart = (folder, name = 'service', version = '1.0.0') => ({
  [`${folder}/Chart.yaml`]: chartFile(name, '', version),
  [`${folder}/values.yaml`]: 'name: unnamed\n',
  [`${folder}/templates/deployment.yaml`]: deployment('{{ .Values.name }}', {
    replicas: '  {{- if not .Values.autoscaled }}\n  replicas: 2\n  {{- end }}',
  }),
});
