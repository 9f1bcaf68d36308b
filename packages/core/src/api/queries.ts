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
  .describe('One or more names, or patterns such as *-staging');

export const listQuery = z.strictObject({
  search: z
    .string()
    .trim()
    .toLowerCase()
    .max(253)
    .optional()
    .describe("A part of a workload's name, or a pattern such as api-*"),
  cluster: globs,
  namespace: globs,
  kind: anyOf(z.string()),
  name: globs,
  owner: anyOf(entityRef('group')).describe(
    "The owner, as an entity ref or a group's name. Use mine for the caller and their groups",
  ),
  system: anyOf(entityRef('system')),
  managed: flag,
  conflict: flag,
  state: anyOf(z.enum(SLEEP_STATES)),
  tool: anyOf(z.string()).describe(
    'The id of a GitOps tool, or none for workloads that no tool deploys',
  ),
  verdict: anyOf(z.enum(VERDICTS)),
  sort: oneOf(SORT_FIELDS)
    .prefault('cluster')
    .describe(
      'The field to sort by, which can be the name of any filter except search, owner and system',
    ),
  order: oneOf(['asc', 'desc'])
    .prefault('asc')
    .describe('The direction of the sort, which is asc or desc'),
  limit: upTo(500, 50),
  cursor: z
    .string()
    .optional()
    .describe(
      'To get the next page, pass the nextCursor of the page before it',
    ),
});

export type ListQuery = z.infer<typeof listQuery>;

export const historyQuery = z.strictObject({
  days: upTo(365, 7),
  limit: upTo(500, 500).describe('The largest number of events to return'),
  skip: z.coerce
    .number()
    .int()
    .min(0)
    .max(1_000_000)
    .default(0)
    .describe('How many of the newest events to skip'),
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
    'The start of the period, as a month, a day or an RFC 3339 time. The default is the start of the month in which the period ends',
  ),
  to: bound.describe(
    'The end of the period, as a month, a day or an RFC 3339 time. A month or a day counts in full. The default is now',
  ),
  zone: z
    .string()
    .trim()
    .transform((text, context) => orIssue(parseZone(text), context))
    .optional()
    .describe(
      'The time zone in which days and months are counted. The default is UTC',
    ),
  by: anyOf(
    z
      .string()
      .refine(isGrouping, `Use any of: ${GROUPINGS.join(', ')}, or label:KEY.`),
  )
    .transform(given => (given ?? ['workload']) as SavingsGrouping[])
    .describe(
      `How to group the rows. Use any of ${GROUPINGS.join(', ')}, or label:KEY for a label of the Namespace. The default is workload`,
    ),
});
export type SavingsReportQuery = z.infer<typeof savingsReportQuery>;
