import {
  BUILT_IN_KINDS,
  builtInTools,
  DeployedWorkload,
  Fact,
  Finding,
  Means,
  optOutOf,
  PlacedGap,
  protectionOf,
  Refusal,
  Repository,
  surveyOf,
} from '@napwake/core';
import { JqEvaluator } from '@napwake/jq';
import { Selection } from '../inventory/selection';
import { Session } from '../session/session';
import { UsageError } from '../session/terminal';
import { Place, Places } from './places';

export interface Chosen extends Finding {
  deployed: DeployedWorkload;
  /** Its protection, or its opt-out. */
  neverPaused?: Fact;
}

const placeOf = ({ environment, workload }: Finding): Place => ({
  environment,
  namespace: workload.namespace,
});

/** The workloads of a repository that the command line means, judged, and the gaps that may hide more of them. */
export async function surveyFor(
  session: Session,
  repository: Repository,
  means: Means,
  selection: Selection,
  globs: string | undefined,
): Promise<{ chosen: Chosen[]; gaps: PlacedGap[]; environments: string[] }> {
  const { findings, gaps, namespaceOf } = await surveyOf(
    repository,
    means,
  ).catch(error => {
    throw error instanceof Refusal ? new UsageError(error.message) : error;
  });
  const places = new Places(
    globs,
    session.options.namespace && session.namespace,
    [...findings.map(placeOf), ...gaps],
  );
  const inPlace = findings.filter(finding => places.choiceOf(placeOf(finding)));
  const near = gaps.filter(one => places.choiceOf(one));
  const workloads = new Map(
    inPlace.map(({ workload }, index) => [String(index), workload]),
  );
  let picked;
  try {
    picked = new Set(
      selection.pick(
        { workloads, kinds: BUILT_IN_KINDS },
        session.options.namespace && session.namespace,
        true,
      ),
    );
  } catch (error) {
    if (near.length === 0 || error instanceof UsageError) throw error;
    throw new Error(
      `${(error as Error).message} It may be in what was not checked: run check without a name to see that.`,
    );
  }
  const evaluator = new JqEvaluator();
  const judged = await evaluator
    .settle(() =>
      inPlace
        .filter(({ workload }) => picked.has(workload))
        .map(finding => ({ finding, ...finding.judge(evaluator) })),
    )
    .finally(() => evaluator.close());
  const all = judged.map(({ finding, deployed, gaps: own }) => {
    const carriers = {
      workload: finding.workload,
      namespace: namespaceOf(finding),
    };
    const neverPaused =
      protectionOf(finding.workload, { ...carriers, tools: builtInTools }) ??
      optOutOf(carriers);
    return {
      chosen: {
        ...finding,
        neverPaused,
        deployed: { ...deployed, chosenBy: places.choiceOf(placeOf(finding)) },
      },
      gaps: neverPaused
        ? []
        : own.map(({ cause, text }) => ({ cause, text, ...placeOf(finding) })),
    };
  });
  const unique = new Map(
    [...all.flatMap(one => one.gaps), ...near].map(one => [
      `${one.environment} ${one.text}`,
      one,
    ]),
  );
  return {
    chosen: all.map(({ chosen }) => chosen),
    gaps: [...unique.values()],
    environments: [
      ...new Set(findings.map(({ environment }) => environment)),
    ].sort(),
  };
}
