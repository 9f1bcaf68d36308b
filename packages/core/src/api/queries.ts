import { z } from 'zod';
import { SLEEP_STATES } from '../lifecycle';
import { orIssue, parseZone } from '../model';
import { VERDICTS } from '../repository';

export const SORT_FIELDS = [
  'cluster',
  'namespace',
  'kind',
  'name',
  'managed',
  'state',
  'tool',
  'verdict',
  'conflict',
] as const;

/** `a,b` and a repeated parameter both mean either. */
const anyOf = <T extends z.ZodType<string, string>>(item: T) =>
  z
    .union([z.string(), z.array(z.string())])
    .transform(given =>
      String(given)
        .toLowerCase()
        .split(',')
        .map(text => text.trim())
        .filter(Boolean),
    )
    .pipe(z.array(item))
    .optional();

/** `shop` is `group:default/shop`. */
const entityRef = (kind: string) =>
  z
    .string()
    .transform(text =>
      text === 'mine'
        ? text
        : text.replace(
            /^(?:([^:/]+):)?(?:([^:/]+)\/)?/,
            (_all, given = kind, namespace = 'default') =>
              `${given}:${namespace}/`,
          ),
    );

const flag = anyOf(z.enum(['true', 'false'])).meta({
  anyOf: [{ type: 'boolean' }, { type: 'string' }],
});
const oneOf = <const T extends readonly string[]>(choices: T) =>
  z.string().trim().toLowerCase().pipe(z.enum(choices));
const upTo = (most: number, usual: number) =>
  z.coerce.number().int().min(1).max(most).default(usual);

const MOST_GLOBS = 20;
export const isGlob = (text: string) => /[*?[]/.test(text);
const globs = anyOf(z.string())
  .refine(
    given => (given?.filter(isGlob).length ?? 0) <= MOST_GLOBS,
    `It may have at most ${MOST_GLOBS} globs.`,
  )
  .describe('Names or globs');

export const listQuery = z.strictObject({
  search: z
    .string()
    .trim()
    .toLowerCase()
    .max(253)
    .optional()
    .describe('A part of the name, or a glob'),
  cluster: globs,
  namespace: globs,
  kind: anyOf(z.string()),
  name: globs,
  owner: anyOf(entityRef('group')).describe(
    'An entity ref, a group name, or mine',
  ),
  system: anyOf(entityRef('system')),
  managed: flag,
  conflict: flag,
  state: anyOf(z.enum(SLEEP_STATES)),
  tool: anyOf(z.string()).describe('A tool, or none'),
  verdict: anyOf(z.enum(VERDICTS)),
  sort: oneOf(SORT_FIELDS)
    .prefault('cluster')
    .describe('A filter other than search, owner and system'),
  order: oneOf(['asc', 'desc']).prefault('asc').describe('asc or desc'),
  limit: upTo(500, 50),
  cursor: z.string().optional().describe("The last page's nextCursor"),
});

export type ListQuery = z.infer<typeof listQuery>;

export const historyQuery = z.strictObject({
  days: upTo(365, 7),
  limit: upTo(500, 500).describe('Of events'),
  skip: z.coerce
    .number()
    .int()
    .min(0)
    .max(1_000_000)
    .default(0)
    .describe('How many of the newest events to leave out'),
});
export type HistoryQuery = z.infer<typeof historyQuery>;

const GROUPINGS = [
  'day',
  'month',
  'owner',
  'cluster',
  'namespace',
  'workload',
] as const;
export type SavingsGrouping = (typeof GROUPINGS)[number] | `label:${string}`;
const isGrouping = (text: string) =>
  GROUPINGS.some(one => one === text) || /^label:[\w./-]{1,317}$/.test(text);

const bound = z.string().optional();

export const savingsReportQuery = z.strictObject({
  from: bound.describe(
    "A month, a day or an RFC 3339 time. Default: the start of to's month",
  ),
  to: bound.describe('The same. A month or a day is included. Default: now'),
  zone: z
    .string()
    .trim()
    .transform((text, context) => orIssue(parseZone(text), context))
    .optional()
    .describe('The time zone of days and months. Default: UTC'),
  by: anyOf(
    z
      .string()
      .refine(isGrouping, `Use any of: ${GROUPINGS.join(', ')}, or label:KEY.`),
  )
    .transform(given => (given ?? ['workload']) as SavingsGrouping[])
    .describe(
      `Any of: ${GROUPINGS.join(', ')}, or label:KEY for a label of the Namespace. Default: workload`,
    ),
});
export type SavingsReportQuery = z.infer<typeof savingsReportQuery>;
