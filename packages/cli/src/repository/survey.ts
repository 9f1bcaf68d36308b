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
import { Places } from './places';

export interface Chosen extends Finding {
  deployed: DeployedWorkload;
  /** Its protection, or its opt-out. */
  neverPaused?: Fact;
}

const placeOf = ({ environment, workload }: Finding) => ({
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
): Promise<{
  chosen: Chosen[];
  gaps: PlacedGap[];
  environments: string[];
  places: Places;
}> {
  const namespace = session.options.namespace && session.namespace;
  let places = new Places(globs, namespace, []);
  const { findings, gaps, environments, namespaceOf } = await surveyOf(
    repository,
    means,
    known => {
      places = new Places(globs, namespace, known);
      return place => places.choiceOf(place) !== undefined;
    },
  ).catch(error => {
    throw error instanceof Refusal ? new UsageError(error.message) : error;
  });
  const inPlace = findings.filter(finding => places.choiceOf(placeOf(finding)));
  const near = gaps.filter(one => places.choiceOf(one));
  const workloads = new Map(
    inPlace.map(({ workload }, index) => [String(index), workload]),
  );
  let picked;
  try {
    picked = new Set(
      selection.pick({ workloads, kinds: BUILT_IN_KINDS }, namespace, true),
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
    places,
    environments,
  };
}
