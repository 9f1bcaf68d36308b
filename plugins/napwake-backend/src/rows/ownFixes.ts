import {
  asDeployed,
  DeployedWorkload,
  Fix,
  GitSource,
  isGitOps,
  Observation,
  whyFixIsUnsafe,
} from '@napwake/core';

export const neverPaused = ({ enrolment }: Observation) =>
  enrolment.kind === 'left-out' &&
  ['Protected', 'OptedOut'].includes(enrolment.reason)
    ? enrolment.why
    : undefined;

/** The repositories that may hold the place for a fix, by its tool's word. The likeliest comes first. */
export function originsFor(
  { origins }: DeployedWorkload,
  { id, forAll }: Fix,
): GitSource[] {
  const own = [origins.workload, origins.ofOwner];
  return [
    ...((forAll && origins.ofConfig) || []),
    ...(id === 'omit-replicas' ? own : own.reverse()).flat(),
  ];
}

/** What the fixes for a whole repository do for it. Those for all of a tool's apps are made only when named. */
export function ownFixesOf(observation: Observation) {
  const { subject, tools } = observation;
  const deployed = asDeployed(subject, observation.gitops(), tools);
  const fixes = deployed.gitops.fixes.filter(
    ({ id, forAll }) =>
      !forAll && !whyFixIsUnsafe(deployed, id, neverPaused(observation)),
  );
  const { url, revision } =
    fixes.flatMap(fix => originsFor(deployed, fix)).find(one => one.url) ?? {};
  const toFix =
    fixes.length > 0 && isGitOps(deployed.gitops)
      ? { url, revision }
      : undefined;
  return { deployed, fixes, toFix };
}
