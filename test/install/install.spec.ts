import { freePorts } from '@napwake/sandbox';
import { expect } from '@playwright/test';
import { dump, load, loadAll } from 'js-yaml';
import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { test } from '../browser/portal';
import { stepsOf } from '../harness/manual';
import { root } from '../harness/root';
import { startSandbox } from '../harness/sandbox';
import { createWorkload } from '../harness/workloads';
import { generateApp, offerSqliteBuild, shell } from './app';

let folder;
let sandbox;
let workload;
let generated;

const readme = language => stepsOf('README.md', 'Install', language);
const [clusterStep, packagesStep] = readme('sh');
const [appConfig, inDryRun] = readme('yaml');
// The README's last step removes this line, and nothing can be paused before that.
const onboarding = inDryRun.replace(/^.*napwake\.dev\/dry-run.*\n/m, '');

test.beforeAll(async () => {
  folder = mkdtempSync(path.join(tmpdir(), 'napwake-install-'));
  offerSqliteBuild(path.join(folder, 'prebuilds'));
  sandbox = await startSandbox();
  await sandbox.plane.helm(['uninstall', 'napwake', '-n', 'napwake-system']);
  await shell(clusterStep.replace(/^npm .*$/m, ''), root, sandbox.plane.env);
  workload = await createWorkload(sandbox, {
    name: 'checkout',
    namespace: 'shop-staging',
  });
});

test.afterAll(async () => {
  await sandbox?.remove();
  rmSync(folder, { recursive: true, force: true });
});

/** With the README's line in the backend, and its annotations on the example component. */
async function newApp(name, flags) {
  const app = await generateApp(folder, name, flags);
  app.edit('packages/backend/src/index.ts', text =>
    text.replace('backend.start();', start => readme('ts')[0] + start),
  );
  app.edit('examples/entities.yaml', text =>
    loadAll(text)
      .map(entity =>
        entity.kind === 'Component'
          ? {
              ...entity,
              metadata: { ...entity.metadata, ...load(onboarding).metadata },
            }
          : entity,
      )
      .map(entity => dump(entity))
      .join('---\n'),
  );
  return app;
}

/** Returns the counts after the pause and after the wake. */
async function pauseAndWake(app, { page, capture }, name) {
  const token = await sandbox.kubectl(
    'create',
    'token',
    'napwake',
    '-n',
    'napwake-system',
  );
  const { url, stop } = await app.start(appConfig, {
    KUBECONFIG: sandbox.plane.writeKubeconfig(
      name,
      { token: token.trim() },
      undefined,
      'staging',
    ),
  });
  try {
    await page.goto(url);
    await page.getByRole('button', { name: 'Enter' }).click();
    await expect(page.getByRole('button', { name: 'Enter' })).toBeHidden();
    const state = page.getByLabel('State', { exact: true });
    // The catalog takes a moment to read its files.
    await expect(async () => {
      await page.goto(
        `${url}/catalog/default/component/example-website/napwake`,
      );
      await expect(state).toBeVisible({ timeout: 30_000 });
    }).toPass({ timeout: 120_000 });
    await page.getByRole('button', { name: 'Pause', exact: true }).click();
    await page
      .getByRole('dialog')
      .getByRole('button', { name: 'Pause' })
      .click();
    await expect(state).toContainText('Asleep');
    const asleep = await workload.replicas();
    await capture(`install-${name}`);
    await page.getByRole('button', { name: 'Wake', exact: true }).click();
    await expect(state).toContainText('Awake');
    await page.goto(`${url}/napwake?manual=argocd`);
    await expect(
      page.getByRole('heading', { name: 'Argo CD', exact: true }),
    ).toBeVisible();
    return [asleep, await workload.replicas()];
  } finally {
    await stop();
  }
}

test('the packages hold what they need, and no source, sandbox or test', async () => {
  const filesOf = async name =>
    (await shell(`tar -tzf dist/napwake-${name}.tgz`, root))
      .replaceAll(/^package\//gm, '')
      .split('\n');
  const wanted = {
    frontend: ['api/index.d.ts', 'api/alpha.d.ts', 'dist/alpha.esm.js'],
    backend: [
      'api/index.d.ts',
      'dist/config.schema.json',
      'migrations/20261225000000_history.js',
      'deploy/definitions/managedworkloads.yaml',
    ],
    common: ['api/index.d.ts', 'dist/index.cjs.js', 'dist/index.esm.js'],
    cli: ['dist/kubectl-napwake.js'],
    doorman: ['dist/napwake-doorman.js', 'Dockerfile'],
  };
  for (const [name, some] of Object.entries(wanted)) {
    const files = await filesOf(name);
    expect(files).toEqual(expect.arrayContaining(['LICENSE', ...some]));
    expect(
      files.filter(file => /^src\/|sandbox|\.test\.|prepack/.test(file)),
    ).toEqual([]);
  }
});

test('the programs run once they are installed globally', async () => {
  const prefix = path.join(folder, 'global');
  const env = {
    ...sandbox.plane.env,
    npm_config_prefix: prefix,
    PATH: `${prefix}/bin${path.delimiter}${process.env.PATH}`,
  };
  expect(
    await shell(
      stepsOf('docs/cli.md', 'kubectl napwake', 'sh')[0],
      folder,
      env,
    ),
  ).toContain('Workloads: 1 not deployed by a GitOps tool.');
  expect(
    await shell(
      'npm install --global "$NAPWAKE/dist/napwake-doorman.tgz" && napwake-doorman --help',
      folder,
      env,
    ),
  ).toContain('--take-over-after');
});

test('a new app, with the packed plugins', async ({ page, capture }) => {
  generated = await newApp('new');
  await generated.run(packagesStep);
  expect(await pauseAndWake(generated, { page, capture }, 'new')).toEqual([
    0, 3,
  ]);
});

test('a new app, with the plugins from a Git URL', async ({
  page,
  capture,
}) => {
  generated ??= await newApp('new');
  await shell('git clone --bare "$NAPWAKE" napwake.git', folder);
  const [port] = await freePorts(1);
  const server = spawn(
    path.join((await shell('git --exec-path', folder)).trim(), 'git-daemon'),
    [
      '--listen=127.0.0.1',
      `--port=${port}`,
      '--export-all',
      `--base-path=${folder}`,
    ],
    { stdio: 'ignore' },
  );
  await generated
    .run(stepsOf('docs/install.md', 'From Git', 'sh')[0], {
      REPOSITORY: `git://127.0.0.1:${port}/napwake.git`,
    })
    .finally(() => server.kill());
  expect(await pauseAndWake(generated, { page, capture }, 'git')).toEqual([
    0, 3,
  ]);
});

test('an app on the legacy frontend system', async ({ page, capture }) => {
  const app = await newApp('legacy', '--legacy');
  await app.run(packagesStep);
  const [route, tab] = stepsOf(
    'docs/install.md',
    'The legacy frontend system',
    'tsx',
  ).map(step => {
    const [imports, element] = step.split('\n\n');
    return { imports, element: element.replace(/;\n$/, '') };
  });
  app.edit('packages/app/src/App.tsx', text =>
    `${route.imports}\n${text}`.replace(
      '</FlatRoutes>',
      end => route.element + end,
    ),
  );
  app.edit('packages/app/src/components/catalog/EntityPage.tsx', text =>
    `${tab.imports}\n${text}`.replaceAll(
      '</EntityLayout>',
      end => tab.element + end,
    ),
  );
  await app.run('yarn tsc');
  expect(await pauseAndWake(app, { page, capture }, 'legacy')).toEqual([0, 3]);
});
