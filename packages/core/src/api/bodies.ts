import { z } from 'zod';
import { parseWakeDuration } from '../lifecycle';
import { parseInstant } from '../model';

import { MINUTE, orIssue, parseDuration } from '../model';

const name = z.string().trim().min(1);
const text = z.string().optional();
const labels = z.record(z.string(), z.string()).optional();

const dryRun = z
  .boolean()
  .describe('Change nothing, and report what the request would do')
  .optional();

export const MOST_AT_ONCE = 1000;

const wakeDuration = z
  .string()
  .trim()
  .superRefine(
    (typed, context) => void orIssue(parseWakeDuration(typed), context),
  );

/** Once read, `wait` is in milliseconds. */
export const wakeOptions = {
  dryRun,
  for: wakeDuration
    .describe('How long to keep it awake, such as 2h. The longest is 30 days')
    .optional(),
  wait: z
    .string()
    .describe(
      'How long to wait for its pods to become ready, up to 15m. If a pod is not ready by then, the status is 504',
    )
    .transform((typed, context) => orIssue(parseDuration(typed), context))
    .refine(wait => wait <= 15 * MINUTE, 'It must be at most 15 minutes.')
    .optional(),
};

export const shortening = z.strictObject({
  for: wakeDuration
    .describe(
      'How much longer to keep it awake. Without this, the keep-awake ends now',
    )
    .optional(),
});

export const pauseOptions = {
  dryRun,
  until: z
    .string()
    .describe(
      'When to wake it again, as an RFC 3339 time within the next 365 days',
    )
    .optional(),
  for: z
    .string()
    .describe('How long it should sleep, such as 2d. Give either this or until')
    .optional(),
  force: z
    .boolean()
    .describe(
      'Pause even if that loses data or the last version that works. Without this, Napwake refuses such a pause and says what would be lost',
    )
    .optional(),
};

export const environment = z.strictObject({
  cluster: name
    .describe('Act only on the workloads in this cluster')
    .optional(),
  namespace: name
    .toLowerCase()
    .describe('Act only on the workloads in this namespace')
    .optional(),
});

/** Once read, `at` is in milliseconds. */
export const enabling = z
  .strictObject({
    dryRun,
    at: z
      .string()
      .describe(
        'When dry-run should end, as an RFC 3339 time. The default is now',
      )
      .transform((typed, context) => orIssue(parseInstant(typed), context))
      .optional(),
    cancel: z
      .boolean()
      .describe(
        'Undo an earlier call to this route, even if dry-run has already ended',
      )
      .optional(),
  })
  .refine(
    ({ at, cancel }) => !cancel || at === undefined,
    'Give at or cancel, but not both.',
  );

export const robotBody = z.strictObject({
  robot: name
    .regex(/^[^\r\n]*$/, 'It must be one line.')
    .describe(
      'The caller, given as an address, as a part of a user agent, or as a path together with a whole user agent',
    ),
  on: z.boolean(),
});

export const several = z.strictObject({
  workloads: z
    .array(z.object({ cluster: name, namespace: name, kind: name, name }))
    .min(1)
    .max(MOST_AT_ONCE),
});

export const policyBody = z.strictObject({
  version: z
    .string()
    .describe(
      'The version of the policy that was edited, or empty for a new policy. The status is 409 if somebody has changed the policy since',
    )
    .optional(),
  spec: z.strictObject({
    priority: z.int32().optional(),
    optIn: z
      .boolean()
      .describe('Also opt in the workloads that the policy selects')
      .optional(),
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
