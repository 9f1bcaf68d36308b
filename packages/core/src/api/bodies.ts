import { z } from 'zod';
import { parseWakeDuration } from '../lifecycle';
import { parseInstant } from '../model';

import { MINUTE, orIssue, parseDuration } from '../model';

const name = z.string().trim().min(1);
const text = z.string().optional();
const labels = z.record(z.string(), z.string()).optional();

const dryRun = z
  .boolean()
  .describe('Change nothing, and answer with what would come of it')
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
    .describe('How long it stays awake, such as 2h. At most 30 days')
    .optional(),
  wait: z
    .string()
    .describe(
      'How long to wait for its pods, at most 15m. If any is not ready by then, the status is 504',
    )
    .transform((typed, context) => orIssue(parseDuration(typed), context))
    .refine(wait => wait <= 15 * MINUTE, 'It must be at most 15 minutes.')
    .optional(),
};

export const shortening = z.strictObject({
  for: wakeDuration
    .describe('How long it still stays awake. Without it, it ends now')
    .optional(),
});

export const pauseOptions = {
  dryRun,
  until: z
    .string()
    .describe('When it wakes again, as an RFC 3339 time within 365 days')
    .optional(),
  for: z.string().describe('Or after how long, such as 2d').optional(),
  force: z
    .boolean()
    .describe(
      'Pause although that destroys something. Without it, such a pause is refused, and says what would be lost',
    )
    .optional(),
};

export const environment = z.strictObject({
  cluster: name.describe('Only in this cluster').optional(),
  namespace: name.toLowerCase().describe('Only in this namespace').optional(),
});

/** Once read, `at` is in milliseconds. */
export const enabling = z
  .strictObject({
    dryRun,
    at: z
      .string()
      .describe('When its dry-run ends, as an RFC 3339 time. Default: now')
      .transform((typed, context) => orIssue(parseInstant(typed), context))
      .optional(),
    cancel: z
      .boolean()
      .describe('Take back an earlier call, whether or not its time has come')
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
      'An address, a part of a user agent, or a path and a whole user agent',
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
      'Of the policy that was edited, or empty for a new one. If the policy has another by now, the status is 409',
    )
    .optional(),
  spec: z.strictObject({
    priority: z.int32().optional(),
    optIn: z
      .boolean()
      .describe('Opt in the workloads that it selects')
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
