import { dump } from 'js-yaml';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { application, argoConfig, RULE, trackedBy } from '../harness/objects';

import { figure, percentile, timedCli } from './measuring';
import { realisticWorkload } from './realisticWorkload';

const RUNS = 3;

/** A fifth of the apps each: fixed, fixed by jq, a near miss, no option, nothing. */
const POLICIES = [
  { rules: [RULE] },
  {
    rules: [
      {
        group: 'apps',
        kind: '*',
        jqPathExpressions: [
          'select(.metadata.name | startswith("service")) | .spec.replicas',
        ],
      },
    ],
  },
  { rules: [{ ...RULE, group: undefined }] },
  { rules: [RULE], options: [] },
  { options: [] },
];

function* objects(workloads) {
  yield argoConfig();
  for (let app = 0; app < workloads / 5; app++) {
    const namespace = `team-${app}`;
    const names = [0, 1, 2, 3, 4].map(index => `service-${app}-${index}`);
    const status = {
      resources: names.flatMap(name =>
        ['Deployment', 'Service'].map(kind => ({ kind, namespace, name })),
      ),
    };
    yield application({
      name: `app-${app}`,
      destination: { namespace },
      status,
      ...POLICIES[app % POLICIES.length],
    });
    for (const name of names)
      yield realisticWorkload({
        name,
        namespace,
        manager: 'argocd-controller',
        annotations: trackedBy(
          `app-${app}`,
          `apps/Deployment:${namespace}/${name}`,
        ),
      });
  }
}

/** Each as kubectl prints it. */
const FORMATS = {
  JSON: list => JSON.stringify(list, undefined, 4),
  YAML: list =>
    dump(list, {
      lineWidth: -1,
      noRefs: true,
      seqNoIndent: true,
      skipInvalid: true,
    }),
};

function scanOf(folder, workloads, format) {
  const file = path.join(folder, `${workloads}.${format.toLowerCase()}`);
  writeFileSync(
    file,
    FORMATS[format]({
      apiVersion: 'v1',
      items: [...objects(workloads)],
      kind: 'List',
    }),
  );
  const runs = Array.from({ length: RUNS }, () => {
    const { stdout, ...figures } = timedCli(['scan', '-f', file, '-o', 'json']);
    const holding = JSON.parse(stdout).workloads.filter(
      ({ gitops }) => gitops.verdict === 'holds',
    ).length;
    if (holding !== workloads * 0.4)
      throw new Error(
        `${holding} of ${workloads} hold, where two fifths should.`,
      );
    return figures;
  });
  return {
    seconds: percentile(
      runs.map(run => run.seconds),
      0.5,
    ),
    megabytes: Math.max(...runs.map(run => run.megabytes)),
    input: statSync(file).size / 2 ** 20,
  };
}

export function* measureScan() {
  const folder = mkdtempSync(path.join(tmpdir(), 'napwake-bench-'));
  try {
    for (const format of Object.keys(FORMATS)) {
      const [small, large] = [1000, 10_000].map(size =>
        scanOf(folder, size, format),
      );
      yield figure(`scan -f: size of the ${format}`, large.input, 'MB');
      yield figure(
        `  10,000 workloads and 2,000 Applications, median of ${RUNS}`,
        large.seconds,
        's',
      );
      yield figure('  peak memory', large.megabytes, 'MB');
      yield figure(
        '  against a tenth of that',
        large.seconds / small.seconds,
        'times',
        12,
      );
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
