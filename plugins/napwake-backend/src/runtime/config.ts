import { parseEntityRef, stringifyEntityRef } from '@backstage/catalog-model';
import { Config } from '@backstage/config';
import { durationToMilliseconds } from '@backstage/types';
import {
  DAY,
  describeReadError,
  HOUR,
  MINUTE,
  orIssue,
  parseBoolean,
  parseDuration,
  parseSelector,
  PRESET_NAMES,
  resolveSettings,
  SECOND,
} from '@napwake/core';
import { DEFAULT_LEASE_NAMESPACE, LABEL_NAME } from '@napwake/kube';
import { z } from 'zod';

// A value from an environment variable is always text.
const scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const flag = scalar.transform((text, context) =>
  orIssue(parseBoolean(text), context),
);
const name = z.string().trim().min(1);

const units = z.partialRecord(
  z.enum(['weeks', 'days', 'hours', 'minutes', 'seconds', 'milliseconds']),
  z.coerce.number(),
);
const duration = z
  .union([
    scalar,
    units.transform(value => `${durationToMilliseconds(value)}ms`),
  ])
  .transform((text, context) => orIssue(parseDuration(text), context));

const admin = name.transform((ref, context) => {
  if (ref.startsWith('service:')) return ref;
  try {
    return stringifyEntityRef(parseEntityRef(ref));
  } catch {
    return orIssue<string>(
      {
        ok: false,
        problem: `"${ref}" needs its kind, as in group:default/platform or user:default/name.`,
      },
      context,
    );
  }
});

const cluster = z
  .strictObject({
    name,
    kubeconfig: name.optional(),
    context: name.optional(),
    inCluster: flag.default(false),
    note: z.string().optional(),
  })
  .refine(
    ({ inCluster, kubeconfig, context }) =>
      !inCluster || !(kubeconfig ?? context),
    'Give inCluster, or kubeconfig and context, but not both.',
  );

const defaults = z.record(z.string(), scalar).superRefine((values, context) => {
  for (const message of resolveSettings([
    { source: { kind: 'app-config' }, values },
  ]).problems)
    context.addIssue({ code: 'custom', message });
});

const url = z.url({ protocol: /^https?$/ });
const headers = z.record(z.string(), scalar).default({});

const prometheusQuery = z
  .strictObject({
    name: name.optional(),
    url,
    preset: name.toLowerCase().pipe(z.enum(PRESET_NAMES)).optional(),
    query: name
      .refine(
        query => !/\{\{(?!\s*(cluster|namespace|kind|name)\s*\}\})/.test(query),
        'The placeholders are {{cluster}}, {{namespace}}, {{kind}} and {{name}}.',
      )
      .optional(),
    clusters: z.array(name).default(['*']),
    headers,
    tenant: scalar.optional(),
    basicAuth: z
      .strictObject({ username: scalar, password: scalar })
      .optional(),
    labels: z
      .record(
        z.string().regex(LABEL_NAME, 'That is not the name of a label.'),
        scalar,
      )
      .default({}),
  })
  .refine(
    entry => entry.preset || Object.keys(entry.labels).length === 0,
    'labels are for a preset. In a query of your own, write a matcher such as cluster="{{cluster}}".',
  )
  .refine(
    entry => (entry.preset ? !entry.query : entry.query && entry.name),
    'Give a preset, or a name and a query.',
  )
  .transform(entry => ({ ...entry, name: entry.name ?? entry.preset }));

const price = z.coerce.number().nonnegative();
const rates = {
  cpuHour: price,
  memoryGibHour: price,
  resources: z.array(z.strictObject({ name, hour: price })).default([]),
};
const prices = z.strictObject({
  currency: name
    .toUpperCase()
    .regex(/^[A-Z]{3}$/, 'Use a code such as EUR.')
    .default('USD'),
  volumeGibHour: price.optional(),
  loadBalancerHour: price.optional(),
  ...rates,
  nodes: z
    .array(
      z.strictObject({
        selector: name.transform((text, context) =>
          orIssue(parseSelector(text), context),
        ),
        ...rates,
      }),
    )
    .default([]),
  openCost: z
    .array(z.strictObject({ cluster: name, url, headers }))
    .default([]),
});

const activity = z
  .strictObject({
    interval: duration.default(MINUTE),
    longestGap: duration.optional(),
    prometheus: z.array(prometheusQuery).default([]),
  })
  .transform(({ longestGap, ...rest }) => ({
    ...rest,
    longestGap: longestGap ?? 5 * rest.interval,
  }))
  .refine(
    ({ interval, longestGap }) => longestGap > interval,
    'longestGap must be longer than interval.',
  );

const namespaceNames = z
  .array(
    name
      .toLowerCase()
      .regex(
        /^[a-z0-9-]+$/,
        'Name each namespace in full: a glob cannot be watched.',
      ),
  )
  .max(100, 'At most 100 namespaces can be read one by one.');
const readRule = z.strictObject({
  clusters: z.array(name),
  namespaces: namespaceNames.min(1),
  toolNamespaces: namespaceNames.default([]),
});

const policySource = z.enum(['portal', 'git', 'both']);

const schema = z.strictObject({
  emergencyStop: flag.default(false),
  writesPerSecond: z.coerce.number().min(1).max(100_000).optional(),
  activity: activity.prefault({}),
  history: z
    .strictObject({ retention: duration.default(365 * DAY) })
    .prefault({}),
  prices: prices.optional(),
  previews: z
    .array(name.toLowerCase())
    .default(['preview-*', 'pr-*', 'review-*', '*-preview-*', '*-pr-*']),
  dependencies: z
    .strictObject({ wait: duration.default(2 * MINUTE) })
    .prefault({}),
  doorman: z
    .strictObject({ settle: duration.default(3 * SECOND) })
    .prefault({}),
  policies: z
    .strictObject({
      source: policySource.default('both'),
      clusters: z.record(z.string(), policySource).default({}),
    })
    .prefault({}),
  admins: z.array(admin).default([]),
  ownerFloor: flag.default(true),
  keepAwake: z
    .strictObject({ owners: duration.optional(), others: duration.optional() })
    .prefault({}),
  clusters: z
    .array(cluster)
    .refine(
      clusters =>
        new Set(clusters.map(entry => entry.name)).size === clusters.length,
      'Two clusters have the same name.',
    )
    .default([]),
  writes: z
    .array(
      z.strictObject({
        clusters: z.array(name),
        namespaces: z.array(name.toLowerCase()),
        except: z.array(name.toLowerCase()).default([]),
      }),
    )
    .default([]),
  reads: z.array(readRule).default([]),
  defaults: defaults.default({}),
  gitops: z
    .strictObject({
      retryAfter: duration.default(HOUR),
      holdFor: duration.default(HOUR),
    })
    .prefault({}),
  pullRequests: z
    .strictObject({
      branchPrefix: name
        .regex(
          /^\w(?!.*(\.\.|\/[/.]))[\w./-]{0,99}$/,
          'Use letters, digits and . / _ -, as in feature/napwake-.',
        )
        .default('napwake/'),
      commitMessage: name
        .refine(
          text => !/\{\{(?!\s*(title|user)\s*\}\})/.test(text),
          'The placeholders are {{title}} and {{user}}.',
        )
        .default('{{title}}\n\nAsked for in Backstage by {{user}}.'),
      sshHosts: z
        .array(
          z.strictObject({ ssh: name.toLowerCase(), host: name.toLowerCase() }),
        )
        .default([]),
    })
    .prefault({}),
  catalog: z
    .strictObject({
      refresh: duration.default(30 * SECOND),
      removalGrace: duration.default(2 * MINUTE),
      selectorsIn: z.array(name.toLowerCase()).default([]),
    })
    .prefault({}),
  lease: z
    .strictObject({
      namespace: name.default(DEFAULT_LEASE_NAMESPACE),
      duration: duration.default(15 * SECOND),
    })
    .prefault({}),
});

/** Durations are in milliseconds. */
export type NapwakeConfig = z.infer<typeof schema>;

/** An unknown key is refused too: a misspelt `except` would open production to writes. */
export function readNapwakeConfig(config: Config): NapwakeConfig {
  const result = z
    .object({ napwake: schema })
    .safeParse({ napwake: config.getOptional('napwake') ?? {} });
  if (!result.success)
    throw new Error(`Invalid app-config at ${describeReadError(result.error)}`);
  return result.data.napwake;
}
