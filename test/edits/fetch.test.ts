import { GitHost } from '@napwake/sandbox';
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { checkoutOf } from './checkout';
import { appWith, helmRelease, namedChart } from './pieces';

// Helm is real, and so is Gitea, which is both the chart repository and the OCI registry.

const home = mkdtempSync(path.join(tmpdir(), 'napwake-fetch-'));
const OWN_HELM = Object.fromEntries(
  ['CONFIG', 'CACHE', 'DATA'].map(name => [
    `HELM_${name}_HOME`,
    path.join(home, name),
  ]),
);
const helm = (...args) =>
  promisify(execFile)('helm', args, { env: process.env });
let host;
let repository;
let registry;

beforeAll(async () => {
  Object.assign(process.env, OWN_HELM);
  host = await GitHost.listen(path.join(home, 'gitea'));
  const { gitea } = host;
  await gitea.start();
  repository = `${gitea.url}/api/packages/shop/helm`;
  registry = `oci://${new URL(gitea.url).host}/shop`;
  const { folder } = checkoutOf(namedChart('service', 'service', '1.2.0'));
  await helm('package', `${folder}/service`, '-d', home);
  const archive = path.join(home, 'service-1.2.0.tgz');
  const { ok } = await fetch(
    `http://127.0.0.1:${gitea.port}/api/packages/shop/helm/api/charts`,
    {
      method: 'POST',
      headers: { authorization: `Basic ${btoa(`shop:${gitea.password}`)}` },
      body: readFileSync(archive),
    },
  );
  if (!ok) throw new Error('Gitea did not take the chart.');
  await helm(
    'push',
    archive,
    registry,
    '--plain-http',
    '--username=shop',
    `--password=${gitea.password}`,
  );
}, 120_000);
afterAll(async () => {
  for (const name of Object.keys(OWN_HELM)) delete process.env[name];
  await host.stop();
  rmSync(home, { recursive: true });
});

const underArgo = (repoURL, targetRevision = '1.x') => ({
  'root/app.json': appWith('api', 'staging', {
    repoURL,
    chart: 'service',
    targetRevision,
  }),
});
const JUDGED = { workloads: ['root staging/unnamed reverts'], gaps: [] };

it('pulls nothing without --fetch', async () => {
  host.intercept = jest.fn();
  expect(await checkoutOf(underArgo(repository)).survey()).toEqual({
    workloads: [],
    gaps: ['remote-chart'],
  });
  expect(host.intercept).not.toHaveBeenCalled();
});

it('pulls from a chart repository and from an OCI registry', async () => {
  for (const url of [repository, registry.replace('oci://', '')])
    expect(await checkoutOf(underArgo(url)).survey('--fetch')).toEqual(JUDGED);
});

it("pulls by Flux's OCIRepository, and proves a fix with that chart", async () => {
  const { fixAlone } = checkoutOf({
    'root/api.yaml': helmRelease('', 'staging').replace(
      /chart:\n.*/,
      'chartRef: { kind: OCIRepository, name: service }',
    ),
    'root/source.yaml': `apiVersion: source.toolkit.fluxcd.io/v1\nkind: OCIRepository\nmetadata: { name: service }\nspec: { url: '${registry}/service', ref: { tag: 1.2.0 } }\n`,
  });
  expect(
    (await fixAlone('--in staging --fetch -o json')).json().proof,
  ).toMatchObject({
    summary: 'In staging: replicas no longer set',
    unchecked: [],
  });
});

it("uses the login that the user's Helm has, and says why a pull failed", async () => {
  host.intercept = ({ headers }, response) =>
    !headers.authorization && Boolean(response.writeHead(401).end());
  const check = async version =>
    (await checkoutOf(underArgo(repository, version)).check('--fetch')).stdout;
  expect(await check()).toMatch(/Helm did not pull it: /);
  await helm(
    'repo',
    'add',
    'ours',
    repository,
    '--username=shop',
    `--password=${host.gitea.password}`,
  );
  expect([await check(), await check('9.0.0')]).toEqual([
    expect.stringContaining('1 will be woken automatically'),
    expect.stringMatching(/Helm did not pull it: .*9\.0\.0/),
  ]);
});
