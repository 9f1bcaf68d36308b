import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { load } from 'js-yaml';
import {
  application,
  deployment,
  kustomization,
  SELF_HEAL,
} from '../edits/pieces';
import { argoConfig, argoWorkload, trackedBy } from '../harness/objects';
import { root } from '../harness/root';
import { timeOf } from './measuring';

const SERVICES = 1000;
const CLI = path.join(root, 'packages/cli/dist/kubectl-napwake.js');

/** Five files each: a base of two, two overlays, and their Applications. */
function filesOf(name) {
  const env = Array.from(
    { length: 30 },
    (_, index) =>
      `            - { name: SETTING_${index}, value: 'https://dependency-${index}.example.com' }\n`,
  );
  return {
    [`services/${name}/base/deployment.yaml`]: `${deployment(name)}          env:\n${env.join('')}`,
    [`services/${name}/base/kustomization.yaml`]: kustomization([
      'deployment.yaml',
    ]),
    [`services/${name}/staging/kustomization.yaml`]: kustomization(
      ['../base'],
      'namespace: staging',
    ),
    [`services/${name}/production/kustomization.yaml`]: kustomization(
      ['../base'],
      'namespace: production',
    ),
    [`apps/${name}.yaml`]: ['staging', 'production']
      .map(stage =>
        application(
          `${name}-${stage}`,
          `services/${name}/${stage}`,
          stage,
          SELF_HEAL,
        ),
      )
      .join('---\n'),
  };
}

export async function* measureFix() {
  const folder = mkdtempSync(path.join(tmpdir(), 'napwake-bench-'));
  const write = (name, text) => {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  };
  const name = 'service-500';
  const items = [
    argoConfig(),
    load(
      application(
        `${name}-staging`,
        `services/${name}/staging`,
        'staging',
        SELF_HEAL,
      ),
    ),
    argoWorkload({
      name,
      namespace: 'staging',
      annotations: trackedBy(
        `${name}-staging`,
        `apps/Deployment:staging/${name}`,
      ),
    }),
  ];
  const seconds = async (args, expected) =>
    (await timeOf(() => {
      const { stderr } = spawnSync(
        process.execPath,
        [CLI, 'fix', '--repo', folder, '-f', '-', ...args],
        { input: JSON.stringify({ kind: 'List', items }), encoding: 'utf8' },
      );
      if (!stderr.includes(expected)) throw new Error(stderr);
    })) / 1000;
  try {
    for (let number = 0; number < SERVICES; number++)
      Object.entries(filesOf(`service-${number}`)).forEach(file =>
        write(...file),
      );
    yield {
      name: 'fix in 5,000 YAML files: an Application',
      value: await seconds([], `edits apps/${name}.yaml`),
      unit: 's',
      below: 10,
    };
    yield {
      name: '  an overlay',
      value: await seconds(
        ['--change', 'omit-replicas'],
        `${name}/staging/kustomization.yaml`,
      ),
      unit: 's',
      below: 10,
    };
    const check = async services => {
      const started = performance.now();
      const { stdout, stderr } = spawnSync(
        process.execPath,
        [CLI, 'check', '--repo', folder],
        { encoding: 'utf8', maxBuffer: 2 ** 28 },
      );
      if (
        !stdout.includes(
          `Workloads: ${2 * services} will be woken automatically.`,
        )
      )
        throw new Error(stderr);
      return (performance.now() - started) / 1000;
    };
    const small = await check(SERVICES);
    yield {
      name: 'check of those 5,000 files',
      value: small,
      unit: 's',
      below: 20,
    };
    for (let number = SERVICES; number < 10 * SERVICES; number++)
      Object.entries(filesOf(`service-${number}`)).forEach(file =>
        write(...file),
      );
    yield {
      name: '  of 50,000, against that',
      value: (await check(10 * SERVICES)) / small,
      unit: '×',
      below: 12,
    };
    for (let number = 0; number <= 50_000; number++)
      write(`more/${number}.yaml`, '');
    yield {
      name: '  the refusal of 100,001 files',
      value: await seconds([], 'which is the limit'),
      unit: 's',
      below: 10,
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
