import {
  BUILT_IN_KINDS,
  builtInTools,
  findingsOf,
  matchesGlob,
  optOutOf,
  protectionOf,
  refOf,
  Refusal,
  Rendering,
  Spot,
  Verdict,
  VERDICTS,
} from '@napwake/core';
import { JqEvaluator } from '@napwake/jq';
import { installedRenderer } from '@napwake/kube';
import { Selection } from '../inventory/selection';
import { Checkout } from '../repository/checkout';
import { remotesIfAny } from '../repository/remotes';
import { Session } from '../session/session';
import { label, UsageError } from '../session/terminal';
import { Checked, sarifOf } from './sarif';
import { failingFrom } from './scanReport';

export interface CheckOptions {
  repo: string;
  failOn?: Verdict;
  in?: string;
}

const placeOf = ({ path, line = 1 }: Spot) => ({ file: path || '.', line });

function report(results: Checked[], unchecked: string[]): string[] {
  const counts = VERDICTS.map(
    verdict =>
      [results.filter(one => one.verdict === verdict).length, verdict] as const,
  ).filter(([count]) => count > 0);
  return [
    ...results
      .filter(({ verdict }) => verdict !== 'holds')
      .flatMap(one => [
        `${one.file}:${one.line}: ${one.verdict}: ${label(one)}`,
        `  ${one.reason}`,
        ...(one.owner
          ? [`  ${one.owner.file}:${one.owner.line}: ${one.deployedBy}`]
          : []),
      ]),
    ...unchecked.map(gap => `Not checked: ${gap}`),
    results.length === 0
      ? 'No workloads found.'
      : `Workloads: ${counts.map(pair => pair.join(' ')).join(', ')}.`,
  ];
}

export async function check(
  session: Session,
  names: string[],
  { repo, failOn, in: globs }: CheckOptions,
): Promise<number> {
  const { terminal, options } = session;
  const selection = new Selection(names, options);
  const { repository } = new Checkout(repo);
  const renderer = installedRenderer();
  const means = {
    tools: builtInTools,
    rendering: new Rendering(renderer),
    remotes: remotesIfAny(repo),
  };
  const { findings, namespaces, unchecked } = await findingsOf(
    repository,
    means,
  ).catch(error => {
    throw error instanceof Refusal ? new UsageError(error.message) : error;
  });
  const patterns = globs
    ?.toLowerCase()
    .split(/[\s,;]+/)
    .filter(Boolean) ?? ['*'];
  const workloads = new Map(
    findings.map(({ workload }, index) => [String(index), workload]),
  );
  const picked = new Set(
    selection.pick(
      { workloads, kinds: BUILT_IN_KINDS },
      options.namespace && session.namespace,
      true,
    ),
  );
  const meant = findings.filter(
    ({ workload }) =>
      picked.has(workload) &&
      patterns.some(pattern => matchesGlob(pattern, workload.namespace)) &&
      !protectionOf(workload, {
        namespace: namespaces.get(workload.namespace),
        tools: builtInTools,
      }) &&
      !optOutOf({ workload, namespace: namespaces.get(workload.namespace) }),
  );
  const evaluator = new JqEvaluator();
  const results = await evaluator
    .settle(() =>
      meant.map(
        ({ workload, judge, at, ownerAt, cluster, deployedBy }): Checked => ({
          ...refOf(workload),
          cluster,
          deployedBy,
          ...judge(evaluator),
          ...placeOf(at),
          owner: ownerAt && placeOf(ownerAt),
        }),
      ),
    )
    .finally(() => evaluator.close());
  results.sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line);

  const failing = failingFrom(failOn);
  terminal.result(
    terminal.format === 'sarif'
      ? sarifOf(results, unchecked, failing)
      : { workloads: results, unchecked },
    () => report(results, unchecked),
  );
  // A mistyped folder or namespace must not pass a pipeline.
  if (failOn && results.length === 0)
    throw new UsageError(
      `--fail-on ${failOn}: no workload was found to check.`,
    );
  if (failOn && renderer.lacked.size > 0)
    throw new UsageError(
      `--fail-on ${failOn}: this repository cannot be checked without ${[...renderer.lacked].join(' and ')}. Put it on PATH.`,
    );
  const failed = results.filter(({ verdict }) =>
    failing.includes(verdict),
  ).length;

  if (failed > 0)
    terminal.note(
      `--fail-on ${failOn}: ${failed} of ${results.length} workloads fail.`,
    );
  return failed > 0 ? 1 : 0;
}
