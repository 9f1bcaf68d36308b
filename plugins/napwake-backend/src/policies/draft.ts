import { InputError } from '@backstage/errors';
import {
  Policy,
  policyLayer,
  readPolicy,
  resolveSettings,
} from '@napwake/core';
import { z } from 'zod';
import { readInput } from '../api/input';
import { EMERGENCY_STOP_POLICY } from './emergencyStop';

const labels = z.record(z.string(), z.string()).optional();
const text = z.string().optional();

const policyBody = z.strictObject({
  spec: z.strictObject({
    priority: z.int32().optional(),
    selector: z
      .strictObject({
        namespaces: z.array(z.string().min(1)).optional(),
        namespaceLabels: labels,
        matchLabels: labels,
        matchExpressions: z
          .array(
            z.strictObject({
              key: z.string(),
              operator: z.enum(['In', 'NotIn', 'Exists', 'DoesNotExist']),
              values: z.array(z.string()).optional(),
            }),
          )
          .optional(),
      })
      .optional(),
    settings: z
      .record(z.string(), z.union([z.string(), z.number(), z.boolean()]))
      .optional(),
    freezeWindows: z
      .array(
        z.strictObject({ from: text, until: text, hours: text, reason: text }),
      )
      .max(100)
      .optional(),
  }),
});
export const POLICY_NAME = /^[a-z0-9]([a-z0-9.-]{0,251}[a-z0-9])?$/;

export const problemsOf = (policy: Policy) => [
  ...resolveSettings([policyLayer(policy)]).problems,
  ...policy.problems,
];

/** A policy as the caller wrote it, which may not exist. */
export function draftPolicy(name: string, body: unknown): Policy {
  if (!POLICY_NAME.test(name) || name === EMERGENCY_STOP_POLICY)
    throw new InputError(
      `A policy cannot be named "${name}". Use lower-case letters, digits and "-".`,
    );
  const policy = readPolicy({
    metadata: { name },
    ...readInput(policyBody, body, 'policy'),
  });
  if (problemsOf(policy).length > 0)
    throw new InputError(problemsOf(policy).join(' '));
  return policy;
}
