import { dump, loadAll } from 'js-yaml';
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { application, argoConfig } from './objects';
import { ensureNamespace, handleOf, manifest, uniqueName } from './workloads';

const object = (apiVersion, kind, name, spec) => ({
  apiVersion,
  kind,
  metadata: { name, namespace: name },
  spec,
});

/** For each stand-in: its folder, whether it deploys a chart, and its objects in the cluster. */
const TOOLS = {
  argocd: {
    folder: 'argocd',
    objects(name, source, { config = {}, ...options }) {
      const app = application({
        name,
        namespace: name,
        destination: { namespace: name },
        options: [],
        ...options,
      });
      return [
        argoConfig(config, name),
        {
          ...app,
          spec: { ...app.spec, source: { path: source } },
          operation: { sync: {} },
        },
      ];
    },
  },
  kustomization: {
    folder: 'flux',
    objects: (name, source, spec) => [
      object('kustomize.toolkit.fluxcd.io/v1', 'Kustomization', name, {
        path: source,
        interval: '10m',
        targetNamespace: name,
        ...spec,
      }),
    ],
  },
  helmRelease: {
    folder: 'flux',
    isChart: true,
    objects: (name, chart, spec) => [
      object('helm.toolkit.fluxcd.io/v2', 'HelmRelease', name, {
        interval: '10m',
        chart: { spec: { chart } },
        ...spec,
      }),
    ],
  },
  fleet: {
    folder: 'fleet',
    isChart: true,
    objects: (name, _source, spec) => [
      object('fleet.cattle.io/v1alpha1', 'BundleDeployment', name, {
        ...spec,
        options: { defaultNamespace: name, ...spec.options },
      }),
    ],
  },
  kluctl: {
    folder: 'kluctl',
    objects: (name, source, spec) => [
      object('gitops.kluctl.io/v1beta1', 'KluctlDeployment', name, {
        source: { git: { path: source } },
        ...spec,
      }),
    ],
  },
  kapp: { folder: 'kapp', objects: () => [] },
  helm: { folder: 'helm', isChart: true, objects: () => [] },
};

/**
 * A service of its own in the sandbox's repository, which one stand-in deploys into a namespace of the same name.
 * `beside` gives its other objects. Where the tools are real, each service has a repository of its own, and `real` changes the tool's objects.
 */
export async function deployService(
  cluster,
  tool,
  {
    name = uniqueName('svc'),
    replicas = 3,
    workload = {},
    beside = () => [],
    kustomization: more = '',
    real = undefined,
    ...options
  } = {},
) {
  const sandbox = (await cluster.forService?.(name, real)) ?? cluster;
  const source = `${TOOLS[tool].folder}/${name}`;
  const file = relative => path.join(sandbox.repository, source, relative);
  const git = {
    replicas,
    revision: 0,
    podAnnotations: workload.podAnnotations,
  };
  const wanted = () =>
    manifest({
      name,
      namespace: name,
      ...workload,
      replicas: git.replicas,
      podAnnotations: git.podAnnotations,
      annotations: {
        ...workload.annotations,
        'example.com/revision': String(git.revision),
      },
    });
  const commit = () =>
    writeFileSync(
      file(TOOLS[tool].isChart ? 'templates/workload.yaml' : 'workload.yaml'),
      [wanted(), ...beside(name, git.revision)]
        .map(one => dump(one, { skipInvalid: true }))
        .join('---\n'),
    );
  const runOnce = (how = {}) =>
    sandbox.tools[tool].runOnce({ only: name, ...how });
  async function push(how) {
    await sandbox.git.commit(`Change ${name}`);
    await runOnce(how);
  }

  mkdirSync(file(TOOLS[tool].isChart ? 'templates' : '.'), { recursive: true });
  if (TOOLS[tool].isChart)
    writeFileSync(
      file('Chart.yaml'),
      dump({ apiVersion: 'v2', name, version: '1.0.0' }),
    );
  else if (tool !== 'kapp')
    writeFileSync(
      file('kustomization.yaml'),
      `resources: [workload.yaml]\n${more}`,
    );
  commit();
  await ensureNamespace(sandbox, name);
  const simulated = TOOLS[tool].objects(name, source, options);
  const objects = sandbox.withRealFields?.(tool, simulated, name) ?? simulated;
  await sandbox.git.commit(`Add ${name}`);
  for (const item of objects) await sandbox.api.create(item);
  await runOnce();

  const patchEach = async documents => {
    for (const document of documents)
      await sandbox.api.patch(document, document);
  };
  const appliers = {
    'omit-replicas': () => (git.replicas = null),
    'argocd-helm-values': ([values, ...rest]) =>
      patchEach([argoConfig(values.configs.cm, name), ...rest]),
    // What the ApplicationSet controller does with its template.
    'argocd-applicationset': ([set, ...rest]) =>
      patchEach([
        { ...objects[1], operation: undefined, spec: set.spec.template.spec },
        ...rest,
      ]),
    'fleet-patch': ([fleet, kustomization]) => [
      writeFileSync(file('fleet.yaml'), dump(fleet)),
      writeFileSync(file('kustomization.yaml'), dump(kustomization)),
    ],
    'kluctl-patch': ([patches]) =>
      appendFileSync(file('kustomization.yaml'), dump(patches)),
    'kapp-rebase-rule': ([config]) =>
      writeFileSync(file('config.yaml'), dump(config)),
  };

  return {
    ...handleOf(sandbox, wanted()),
    owner: objects.at(-1),
    tool,
    /** Lets every interval and self-heal delay run out. */
    wait: () => (sandbox.withRealFields ? runOnce : push)({ waited: true }),
    /** The tool runs without a commit. */
    runOnce,
    /** A commit that leaves the pod template alone, deployed as a person would have to. */
    async deploy(sync = {}, how = {}) {
      git.revision++;
      commit();
      if (tool === 'argocd' && !sandbox.withRealFields)
        await sandbox.api.patch(objects[1], { operation: { sync } });
      await push(how);
    },
    head: () => sandbox.head(),
    /** The next deploy changes the pod template. */
    release: (podAnnotations = workload.podAnnotations) =>
      (git.podAnnotations = {
        ...podAnnotations,
        'example.com/release': String(git.revision),
      }),
    file,
    /** Puts the fix's own YAML where the fix says. */
    applyFix: ({ id, yaml }) => (appliers[id] ?? patchEach)(loadAll(yaml)),
  };
}
