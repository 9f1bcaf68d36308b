import { InputError } from '@backstage/errors';
import { PolicySpec } from '@napwake/backstage-plugin-napwake-common';
import {
  Policy,
  POLICY_NAME,
  policyLayer,
  readPolicy,
  resolveSettings,
  selectorProblems,
  STOP_ENDED_POLICY,
  STOP_POLICY,
  Toolbox,
} from '@napwake/core';

export const problemsOf = (policy: Policy) => [
  ...resolveSettings([policyLayer(policy)]).problems,
  ...policy.problems,
  ...Object.values(selectorProblems(policy.spec)).flatMap(one => one || []),
];

/** A policy as the caller wrote it, which may not exist. */
export function draftPolicy(
  name: string,
  spec: PolicySpec,
  tools: Toolbox,
): Policy {
  if (
    !POLICY_NAME.test(name) ||
    name === STOP_POLICY ||
    name === STOP_ENDED_POLICY
  )
    throw new InputError(
      `A policy cannot be named "${name}". Use lower-case letters, digits and "-".`,
    );
  const policy = readPolicy({ metadata: { name }, spec }, tools);
  if (problemsOf(policy).length > 0)
    throw new InputError(problemsOf(policy).join(' '));
  return policy;
}
