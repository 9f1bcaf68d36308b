import fc from 'fast-check';
import { loadAll } from 'js-yaml';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { checkoutOf } from './checkout';
import {
  appWith,
  chartFile,
  deployment,
  kustomization,
  namedChart,
} from './pieces';

const RUNS = 40;

const run = (program, ...args) => String(execFileSync(program, args));
const plain = folder =>
  readdirSync(folder)
    .map(name => readFileSync(path.join(folder, name), 'utf8'))
    .join('\n---\n');
const built = folder =>
  run('kustomize', 'build', '--load-restrictor=LoadRestrictionsNone', folder);

/** Ways to deploy the workload `name` from the folder `at`. `needs` is a file that the checkout may lack, and `render` is what the tool does. */
const WAYS = {
  'a manifest': (name, at) => ({
    files: { [`${at}/a.yaml`]: deployment(name) },
    render: plain,
  }),
  'a linked manifest': (name, at) => ({
    files: {
      [`${at}/a.yaml`]: { link: `../../common/${name}.yaml` },
      [`common/${name}.yaml`]: deployment(name),
    },
    needs: `common/${name}.yaml`,
    render: plain,
  }),
  'a base behind a link to the root': (name, at) => ({
    files: {
      [`${at}/up`]: { link: '../..' },
      [`${at}/kustomization.yaml`]: kustomization([`up/common/${name}`]),
      [`common/${name}/kustomization.yaml`]: kustomization([`../${name}.yaml`]),
      [`common/${name}.yaml`]: deployment(name),
    },
    needs: `common/${name}.yaml`,
    render: built,
  }),
  'a chart with a file of values': (name, at) => ({
    files: { ...namedChart(at), [`common/${name}.yaml`]: `name: ${name}` },
    helm: { valueFiles: [`../../common/${name}.yaml`] },
    needs: `common/${name}.yaml`,
    render: folder =>
      run(
        'helm',
        'template',
        folder,
        '-f',
        `${folder}/../../common/${name}.yaml`,
      ),
  }),
  'a chart with linked templates': (name, at) => ({
    files: {
      [`${at}/Chart.yaml`]: chartFile(name),
      [`${at}/templates`]: { link: `../../common/${name}` },
      [`common/${name}/a.yaml`]: deployment(name),
    },
    needs: `common/${name}/a.yaml`,
    render: folder =>
      execFileSync('helm', ['template', folder], { stdio: 'pipe' }).toString(),
  }),
  'a dependency': (name, at) => ({
    files: {
      ...namedChart(`common/${name}`),
      [`${at}/Chart.yaml`]: chartFile(
        name,
        `dependencies: [{ name: service, alias: inner, version: 1.0.0, repository: 'file://../../common/${name}' }]`,
      ),
      [`${at}/values.yaml`]: `inner: { name: ${name} }`,
    },
    needs: `common/${name}/Chart.yaml`,
    render: folder =>
      run('helm', 'dependency', 'update', '--skip-refresh', folder) &&
      run('helm', 'template', folder),
  }),
};

/** What becomes of an app's Application, or of the file that it needs, in the checkout. */
const FATES = [
  'whole',
  'whole',
  'the file is missing',
  'the Application is a template',
  'a chart makes the Application from outside values',
];

const apps = fc.array(
  fc.record({
    way: fc.constantFrom(...Object.keys(WAYS)),
    fate: fc.constantFrom(...FATES),
    namespace: fc.constantFrom('staging', 'production'),
  }),
  { minLength: 1, maxLength: 3 },
);

function filesOfOwner(name, text, fate) {
  if (fate === 'the Application is a template')
    return { [`root/${name}.yaml.j2`]: `{% if on %}\n${text}` };
  return fate.startsWith('a chart')
    ? {
        [`root/${name}/Chart.yaml`]: chartFile(name),
        [`root/${name}/templates/app.yaml`]: `{{ if .Values.on }}\n${text}\n{{ end }}`,
      }
    : { [`root/${name}.json`]: text };
}

it('each workload of the true render is judged, or a gap may hide it', async () => {
  const tally = { judged: 0, hidden: 0 };
  await fc.assert(
    fc.asyncProperty(apps, async given => {
      const all = given.map((app, at) => ({
        ...app,
        name: `app-${at}`,
        ...WAYS[app.way](`app-${at}`, `apps/app-${at}`),
      }));
      const whole = Object.assign({}, ...all.map(({ files }) => files));
      const { folder } = checkoutOf(whole);
      const files = Object.assign(
        { ...whole },
        ...all.map(({ name, namespace, helm, fate }) =>
          filesOfOwner(
            name,
            appWith(name, namespace, { path: `apps/${name}`, helm }),
            fate,
          ),
        ),
      );
      for (const { fate, needs } of all)
        if (fate === 'the file is missing') delete files[needs];
      const { check } = checkoutOf(files);

      for (const { name, namespace, fate, render } of all) {
        const truth = loadAll(render(path.join(folder, 'apps', name))).filter(
          Boolean,
        );
        expect(truth.map(({ metadata }) => metadata.name)).toEqual([name]);
        const { code, json } = await check(
          `--in ${namespace} --fail-on reverts -o json`,
        );
        const isJudged = json().workloads.some(
          one => one.name === name && one.verdict === 'reverts',
        );
        // Another app's gap would not do.
        const isHidden = json().unchecked.some(text => text.includes(name));
        expect({
          code,
          isCovered: isJudged || (isHidden && fate !== 'whole'),
        }).toEqual({ code: 1, isCovered: true });
        tally[isJudged ? 'judged' : 'hidden']++;
      }
    }),
    { seed: 29, numRuns: RUNS, endOnFailure: true },
  );
  expect(Math.min(tally.judged, tally.hidden)).toBeGreaterThan(RUNS / 4);
}, 240_000);
