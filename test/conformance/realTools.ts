import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '../harness/waiting';

const SOURCE = {
  apiVersion: 'source.toolkit.fluxcd.io/v1',
  kind: 'GitRepository',
};
const at = (kind, name, namespace = name) => ({
  ...kind,
  metadata: { name, namespace },
});
const isReady = ({ metadata, status }) =>
  status?.observedGeneration === metadata.generation &&
  status.conditions?.some(one => one.type === 'Ready' && one.status === 'True');

async function until({ api }, ref, test) {
  await eventually(async () => {
    const object = await api.get(ref);
    if (!object || !test(object))
      throw new Error(
        `The ${ref.kind} has not synced: ${JSON.stringify(object?.status)}`,
      );
  });
}

const gitRepository = (name, { url }) => ({
  ...at(SOURCE, name),
  spec: { url, interval: '10m', ref: { branch: 'main' } },
});

const ARGO = { apiVersion: 'argoproj.io/v1alpha1', kind: 'Application' };
const KUSTOMIZATION = {
  apiVersion: 'kustomize.toolkit.fluxcd.io/v1',
  kind: 'Kustomization',
};
const HELM_RELEASE = {
  apiVersion: 'helm.toolkit.fluxcd.io/v2',
  kind: 'HelmRelease',
};

/** As a webhook does. */
const tellFlux = (name, { api, head }) =>
  api.patch(at(SOURCE, name), {
    metadata: { annotations: { 'reconcile.fluxcd.io/requestedAt': head() } },
  });

/** Whether a tool's own object says that a commit is deployed, and that all that it checks is healthy. */
export const REPORTS_SUCCESS = {
  argocd: ({ operation, status }, head) =>
    !operation &&
    status?.operationState?.phase === 'Succeeded' &&
    status.operationState.syncResult.revision === head &&
    status.sync.revision === head &&
    status.sync.status === 'Synced' &&
    status.health.status === 'Healthy',
  kustomization: (object, head) =>
    isReady(object) && object.status.lastAppliedRevision?.endsWith(head),
  helmRelease: (object, head) =>
    isReady(object) &&
    object.status.history?.[0].chartVersion.includes(head.slice(0, 12)),
};

const untilSuccess = (tool, kind) => (name, cluster) =>
  until(cluster, at(kind, name), object =>
    REPORTS_SUCCESS[tool](object, cluster.head()),
  );

const syncsByItself = ({ spec: { syncPolicy } }) =>
  syncPolicy?.automated && syncPolicy.automated.enabled !== false;

/**
 * For each tool: the CRD or the program by which it is known to be there, what its real objects need beyond the
 * stand-in's, how to tell it of the last commit, and how to wait until it has deployed that.
 */
export const REAL_TOOLS = {
  argocd: {
    crd: 'applications.argoproj.io',
    objects: (
      [, { operation: _operation, ...app }],
      _name,
      { url, argoNamespace },
    ) => [
      {
        ...app,
        metadata: { ...app.metadata, namespace: argoNamespace },
        spec: {
          ...app.spec,
          project: 'default',
          source: { ...app.spec.source, repoURL: url, targetRevision: 'main' },
        },
      },
    ],
    async announce(name, cluster) {
      const { api, head, argoNamespace } = cluster;
      const ref = at(ARGO, name, argoNamespace);
      // An ApplicationSet may have yet to make it.
      await until(cluster, ref, () => true);
      const app = await api.get(ref);
      if (!syncsByItself(app))
        await until(cluster, ref, ({ operation }) => !operation);
      const { syncOptions } = app.spec.syncPolicy ?? {};
      await api.patch(ref, {
        metadata: { annotations: { 'argocd.argoproj.io/refresh': 'normal' } },
        ...(!syncsByItself(app) && {
          operation: { sync: { revision: head(), syncOptions } },
        }),
      });
    },
    sync: (name, cluster) =>
      until(
        cluster,
        at(ARGO, name, cluster.argoNamespace),
        ({ status }) =>
          status?.operationState?.phase === 'Succeeded' &&
          status.operationState.syncResult.revision === cluster.head(),
      ),
  },
  kustomization: {
    crd: 'kustomizations.kustomize.toolkit.fluxcd.io',
    objects: ([own], name, cluster) => [
      gitRepository(name, cluster),
      {
        ...own,
        spec: {
          ...own.spec,
          prune: false,
          sourceRef: { kind: SOURCE.kind, name },
        },
      },
    ],
    announce: tellFlux,
    sync: untilSuccess('kustomization', KUSTOMIZATION),
  },
  helmRelease: {
    crd: 'helmreleases.helm.toolkit.fluxcd.io',
    objects: ([own], name, cluster) => [
      gitRepository(name, cluster),
      {
        ...own,
        spec: {
          ...own.spec,
          chart: {
            spec: {
              ...own.spec.chart.spec,
              reconcileStrategy: 'Revision',
              sourceRef: { kind: SOURCE.kind, name },
            },
          },
        },
      },
    ],
    announce: tellFlux,
    sync: untilSuccess('helmRelease', HELM_RELEASE),
  },
  fleet: {
    crd: 'gitrepos.fleet.cattle.io',
    objects: (_own, name, { url, hasNodes }) =>
      !hasNodes
        ? []
        : [
            {
              ...at(
                { apiVersion: 'fleet.cattle.io/v1alpha1', kind: 'GitRepo' },
                name,
                'fleet-local',
              ),
              spec: {
                repo: url,
                branch: 'main',
                paths: [`fleet/${name}`],
                targetNamespace: name,
                pollingInterval: '5s',
              },
            },
          ],
    /** A GitRepo runs this command in a pod, which needs a node. */
    announce: (name, { hasNodes, run, kubeconfig, repository, head }) =>
      hasNodes ||
      run(
        'fleet',
        [
          'apply',
          '--kubeconfig',
          kubeconfig,
          '-n',
          'fleet-local',
          '--label',
          `fleet.cattle.io/repo-name=${name}`,
          '--commit',
          head(),
          '--target-namespace',
          name,
          name,
          `fleet/${name}`,
        ],
        undefined,
        repository,
      ),
    async sync(name, cluster) {
      const bundles = () =>
        cluster.api.list(
          { apiVersion: 'fleet.cattle.io/v1alpha1', kind: 'BundleDeployment' },
          {
            labelSelector: `fleet.cattle.io/repo-name=${name},fleet.cattle.io/commit=${cluster.head()}`,
          },
        );
      await eventually(async () => {
        const [bundle] = await bundles();
        if (
          !bundle ||
          bundle.status?.appliedDeploymentID !== bundle.spec.deploymentID
        )
          throw new Error('Fleet has not deployed the commit.');
      });
    },
  },
  kluctl: {
    program: 'kluctl',
    sync: (name, { run, repository, context }) =>
      run('kluctl', [
        'deploy',
        '--yes',
        '--no-wait',
        '--context',
        context,
        '--discriminator',
        name,
        '--project-dir',
        path.join(repository, 'kluctl', name),
      ]),
  },
  kapp: {
    program: process.env.KAPP ?? 'kapp',
    sync: (name, { run, repository, context }) =>
      run(REAL_TOOLS.kapp.program, [
        'deploy',
        '--yes',
        '--wait=false',
        '--kubeconfig-context',
        context,
        '-n',
        name,
        '-a',
        name,
        '-f',
        path.join(repository, 'kapp', name),
      ]),
  },
  helm: {
    program: 'helm',
    sync: (name, { run, repository, context }) =>
      run('helm', [
        'upgrade',
        '--install',
        '--kube-context',
        context,
        '-n',
        name,
        name,
        path.join(repository, 'helm', name),
      ]),
  },
  applicationSet: { crd: 'applicationsets.argoproj.io' },
  rollouts: { crd: 'rollouts.argoproj.io' },
  flagger: { crd: 'canaries.flagger.app' },
  keda: {
    crd: 'scaledobjects.keda.sh',
    // It has no sync to ask for, and acts within its polling interval.
    sync: () => sleep(8000),
  },
};
