import {
  Api,
  Git,
  installKinds,
  runPostgresOperator,
  startPendingPods,
} from '@napwake/sandbox';
import { load } from 'js-yaml';
import { execFile, execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { root } from '../harness/root';
import { eventually } from '../harness/waiting';
import { ensureNamespace } from '../harness/workloads';
import { startGitPod, startGitProcess } from './gitHosts';
import { REAL_TOOLS } from './realTools';

const OUR_CRDS = ['managedworkloads', 'sleeppolicies', 'workloadkinds'];
const DATABASES = {
  apiVersion: 'postgresql.cnpg.io/v1',
  kind: 'Cluster',
  subresources: { status: {} },
};

async function run(program, args, input = undefined, cwd = undefined) {
  const running = promisify(execFile)(program, args, { cwd });
  running.child.stdin.on('error', () => {}).end(input);
  return (await running).stdout.trim();
}

const kubectlIn = (context, ...args) =>
  String(execFileSync('kubectl', ['--context', context, ...args]));

/** A control plane alone, beside which the tools run as processes. */
export const hasNoNodes = context =>
  kubectlIn(context, 'get', 'nodes', '-o', 'name') === '';

/** The tools that the cluster has, or whose program is here. */
export function toolsIn(context) {
  const crds = kubectlIn(context, 'get', 'crd', '-o', 'name');
  return Object.keys(REAL_TOOLS).filter(tool => {
    const { crd, program } = REAL_TOOLS[tool];
    return crd
      ? crds.includes(`/${crd}\n`)
      : !spawnSync(program, ['version']).error;
  });
}

/** A real cluster, with as much of a sandbox's shape as the scenarios use. `remove` takes away all that it made. */
export async function openRealCluster(context, namespace, tools) {
  const kubectl = (args, input) =>
    run('kubectl', ['--context', context, ...args], input);
  const proxy = spawn('kubectl', ['--context', context, 'proxy', '--port=0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [greeting] = await once(
    createInterface({ input: proxy.stdout }),
    'line',
  );
  const api = new Api(`http://${greeting.split(' ').at(-1)}`, '', '');
  const folder = mkdtempSync(path.join(tmpdir(), 'napwake-conformance-'));
  const [made, definitions] = [[], []];
  let [server, simulation, isOpen] = [undefined, undefined, true];

  /** With no kubelet, its part is simulated, and so is CloudNativePG's. */
  async function simulateNodes() {
    if (
      !(await kubectl([
        'get',
        'crd/clusters.postgresql.cnpg.io',
        '--ignore-not-found',
        '-o',
        'name',
      ]))
    ) {
      await installKinds({ api }, [DATABASES]);
      definitions.push('crd/clusters.postgresql.cnpg.io');
    }
    const [spec] = load(
      readFileSync(path.join(root, 'deploy/kinds/cloudnative-pg.yaml'), 'utf8'),
    );
    const kind = {
      apiVersion: 'napwake.dev/v1alpha1',
      kind: 'WorkloadKind',
      metadata: { name: `${spec.plural}.${spec.group}` },
      spec,
    };
    made.push(await eventually(() => api.apply(kind)));
    const isOthers = ({ metadata }) =>
      !metadata.namespace.startsWith(namespace);
    simulation = (async () => {
      while (isOpen) {
        // What changed meanwhile is dealt with on the next turn.
        await Promise.allSettled([
          startPendingPods(api, isOthers),
          runPostgresOperator(api),
        ]);
        await sleep(250);
      }
    })();
  }

  const cluster = {
    api,
    run,
    context,
    /** For a program that takes no context. */
    kubeconfig: path.join(folder, 'kubeconfig'),
    hasNodes: !hasNoNodes(context),
    kubectl: (...args) => kubectl(args),
    tools: { keda: { runOnce: REAL_TOOLS.keda.sync } },
    /** With a repository of its own, so that services can be deployed side by side. */
    async forService(name, real = objects => objects) {
      const git = new Git(
        path.join(folder, `${name}.git`),
        path.join(folder, `${name}.clone`),
      );
      const inGit = (...args) =>
        execFileSync('git', ['-C', git.repository, ...args], { stdio: 'pipe' });
      let head;
      await git.init();
      const own = {
        ...cluster,
        repository: git.repository,
        url: `${server?.url}/${name}.git`,
        head: () => head,
        git: {
          async commit(message) {
            await git.commit(message);
            head = await run('git', [
              '-C',
              git.repository,
              'rev-parse',
              'main',
            ]);
            await server?.push?.(name, () =>
              inGit('bundle', 'create', '-', 'main'),
            );
          },
        },
        tools: Object.fromEntries(
          Object.entries(REAL_TOOLS).map(([tool, { announce, sync }]) => [
            tool,
            {
              async runOnce({ waited, isAwaited = true }) {
                if (waited) return;
                await announce?.(name, own);
                if (isAwaited) await sync(name, own);
              },
            },
          ]),
        ),
        withRealFields(tool, simulated) {
          const objects = real(
            REAL_TOOLS[tool].objects?.(simulated, name, own) ?? [],
            name,
          );
          made.unshift(...objects);
          return objects;
        },
      };
      return own;
    },
    /** Stops the tools' work on a service that a scenario is done with. */
    async retire({ name }) {
      const own = made.filter(
        ({ metadata }) =>
          metadata.name === name || metadata.name.startsWith(`${name}-`),
      );
      await Promise.allSettled(own.map(object => api.delete(object)));
    },
    async prepare() {
      await ensureNamespace(cluster, namespace);
      for (const plural of OUR_CRDS) {
        const name = `crd/${plural}.napwake.dev`;
        if (await kubectl(['get', name, '--ignore-not-found', '-o', 'name']))
          continue;
        await kubectl([
          'create',
          '-f',
          path.join(root, `deploy/definitions/${plural}.yaml`),
        ]);
        definitions.push(name);
      }
      const config = await api.list(
        { apiVersion: 'v1', kind: 'ConfigMap' },
        { fieldSelector: 'metadata.name=argocd-cm' },
      );
      cluster.argoNamespace = config[0]?.metadata.namespace;
      if (!cluster.hasNodes) {
        server = await startGitProcess(folder);
        writeFileSync(
          cluster.kubeconfig,
          await kubectl(['config', 'view', '--minify', '--flatten']),
        );
        await simulateNodes();
      } else if (tools.some(tool => REAL_TOOLS[tool].objects)) {
        server = await startGitPod({ api, kubectl }, namespace);
      }
    },
    async remove() {
      try {
        // The tools' objects first, or they would deploy again into what is being deleted.
        await Promise.allSettled(made.map(object => api.delete(object)));
        if (tools.includes('fleet') && !cluster.hasNodes) {
          const bundles = await api.list({
            apiVersion: 'fleet.cattle.io/v1alpha1',
            kind: 'Bundle',
          });
          for (const bundle of bundles)
            if (bundle.metadata.name.startsWith(namespace))
              await api.delete(bundle);
        }
        const ours = (await api.list({ apiVersion: 'v1', kind: 'Namespace' }))
          .filter(({ metadata }) =>
            `${metadata.name}-`.startsWith(`${namespace}-`),
          )
          .map(({ metadata }) => `namespace/${metadata.name}`);
        // Kubernetes takes minutes to empty hundreds of namespaces, and needs nobody to watch.
        if (ours.length > 0) await kubectl(['delete', ...ours, '--wait=false']);
        if (definitions.length > 0)
          await kubectl(['delete', ...definitions, '--timeout=3m']);
      } finally {
        isOpen = false;
        await simulation;
        server?.stop?.();
        await api.close();
        proxy.kill();
        rmSync(folder, { recursive: true });
      }
    },
  };
  return cluster;
}
