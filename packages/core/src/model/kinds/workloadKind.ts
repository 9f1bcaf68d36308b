import { z } from 'zod';
import { Condition } from '../objects/condition';
import { ANNOTATION_PREFIX, API_GROUP, LAST_APPLIED } from '../objects/names';
import { pathAt } from '../objects/pointer';
import {
  describeSchemaError,
  dig,
  listOf,
  metadataSchema,
  optional,
} from '../objects/schema';
import { Parsed, parsed, quote, unreadable } from '../parsing/parsed';
import { scalarSchema } from '../ways/switch';
import { Scalar } from '../ways/way';
import { KindDefinition, ScalePaths } from './definition';
import { parseKind } from './kinds';

/** Why a WorkloadKind is not in use. */
export interface KindProblem {
  reason:
    | 'InvalidDefinition'
    | 'DuplicateKind'
    | 'CrdMissing'
    | 'CrdUnreadable'
    | 'NoScaleSubresource'
    | 'Forbidden'
    | 'Unreadable';
  message: string;
}

const dnsName = z
  .string()
  .max(253)
  .regex(/^[a-z0-9]([a-z0-9.-]*[a-z0-9])?$/, 'It must be a name in lower case');
const pointer = z
  .string()
  .max(256)
  .regex(
    /^(\/([^/~]|~[01])+)+$/,
    'It must be a JSON pointer, such as /spec/pause',
  );

const scaleSchema = z.object({
  specReplicasPath: z.string().startsWith('.spec.'),
  statusReplicasPath: z.string().optional(),
  labelSelectorPath: z.string().optional(),
});

const fieldTests = z
  .array(
    z
      .object({
        pointer: pointer.optional(),
        condition: z.string().optional(),
        values: z.array(scalarSchema).min(1).optional(),
      })
      .refine(
        test => (test.pointer === undefined) !== (test.condition === undefined),
        'Give either a pointer or a condition',
      ),
  )
  .min(1)
  .optional();

const relatedObjects = z
  .object({
    group: dnsName.optional(),
    version: dnsName.optional(),
    kind: z.string().min(1),
    plural: dnsName,
    nameAt: pointer,
    matchLabels: z.record(z.string(), z.string()).optional(),
  })
  .optional();

const operationSchema = z
  .object({
    type: z.enum(['backup', 'restore', 'upgrade']),
    objects: relatedObjects,
    while: fieldTests,
    until: fieldTests,
    usesSwitch: z.boolean().optional(),
    failed: fieldTests,
  })
  .refine(
    operation => operation.while ?? operation.until,
    'Give while or until, or the operation would never end',
  );

const backupSchema = z.object({
  objects: relatedObjects,
  schedule: pointer,
  default: z.string().optional(),
  dialect: z.enum(['standard', 'secondsFirst']).optional(),
  timeZone: pointer.optional(),
  nextRun: pointer.optional(),
  when: fieldTests,
  unless: fieldTests,
});

const specSchema = z.object({
  group: dnsName,
  version: dnsName,
  // The history's column has room for so many.
  kind: z
    .string()
    .max(32)
    .regex(/^[A-Za-z][A-Za-z0-9]*$/, 'It must be letters and digits'),
  plural: dnsName,
  sleep: z.object({ pointer, value: scalarSchema }).optional(),
  ready: z
    .object({
      condition: z.string().optional(),
      pointer: pointer.optional(),
      value: scalarSchema.optional(),
      despite: fieldTests,
    })
    .refine(
      ready =>
        (ready.pointer === undefined) === (ready.value === undefined) &&
        (ready.condition ?? ready.pointer),
      'Give a condition, or a pointer with its value',
    )
    .optional(),
  pods: z
    .object({ matchLabels: z.record(z.string(), z.string()) })
    .refine(
      ({ matchLabels }) =>
        Object.values(matchLabels).some(value => value.includes('{{name}}')),
      "One label must have {{name}}, or every resource would have every other's pods",
    )
    .optional(),
  stateful: z.boolean().optional(),
  statelessMembers: z.record(z.string(), z.array(z.string())).optional(),
  operations: z.array(operationSchema).max(16).optional(),
  backups: z.array(backupSchema).max(16).optional(),
  followsComponent: z.boolean().optional(),
});

/** Parts of a spec that make up pods, decide who owns what, or hold data. */
const OFF_LIMITS =
  /template|container|^pod(spec|metadata)?$|^jobTargetRef$|image|^(command|args|env|envFrom|metadata|override)$|volume|storage|serviceaccount|securitycontext|owner|finalizer/i;

function whyUnsafe({
  pointer: text,
  value,
}: NonNullable<KindDefinition['sleep']>): string | undefined {
  const [root, ...rest] = pathAt(text);
  const [holder, key = ''] = rest;
  if (root === 'metadata' && holder === 'annotations' && rest.length === 2) {
    if (key.startsWith(ANNOTATION_PREFIX) || key === LAST_APPLIED)
      return 'That annotation is not for an operator';
    return typeof value === 'string'
      ? undefined
      : 'An annotation takes text, so put the value in quotes';
  }
  if (root !== 'spec' || rest.length === 0)
    return 'It must lead to one field under /spec, or to one annotation, with ~1 for the slash in its key';
  if (rest.some(part => /^(\d+|-)$/.test(part)))
    return 'It may not lead into a list';
  const part = rest.find(one => OFF_LIMITS.test(one) || one === '__proto__');
  return (
    part &&
    `${quote(part)} could change a pod template, a volume, an owner or a finalizer`
  );
}

function problemOf(spec: KindDefinition): string | undefined {
  const unsafe = spec.sleep && whyUnsafe(spec.sleep);
  if (unsafe) return `sleep.pointer is refused: ${unsafe}`;
  if (parseKind(spec.kind))
    return `kind: Napwake has its own rules for a kind called ${spec.kind}`;
  return spec.group.includes('.') && spec.group !== API_GROUP
    ? undefined
    : "group: It must be that of an operator's CRD";
}

/** Also for the copy in a status, which whoever may write statuses could have changed. */
export function parseDefinition(given: unknown): Parsed<KindDefinition> {
  const spec = specSchema
    .extend({ scale: scaleSchema.optional() })
    .safeParse(given);
  if (!spec.success) return unreadable(`${describeSchemaError(spec.error)}.`);
  const problem = problemOf(spec.data);
  return problem ? unreadable(`${problem}.`) : parsed(spec.data);
}

/** Never throws for a spec that is wrong, so that its condition can say why. */
export function readWorkloadKind(object: unknown) {
  const { name, resourceVersion, generation, creationTimestamp } =
    metadataSchema.parse(dig(object, 'metadata'));
  const status = (dig(object, 'status') ?? {}) as {
    conditions?: Condition[];
    scale?: ScalePaths;
  };
  const spec = parseDefinition({
    ...(dig(object, 'spec') as object),
    scale: undefined,
  });
  return {
    name,
    resourceVersion,
    generation,
    createdAt: creationTimestamp ?? '',
    spec,
    status,
  };
}

export type WorkloadKindResource = ReturnType<typeof readWorkloadKind>;

const crdSchema = z.object({
  spec: z.object({
    scope: z.string(),
    names: z.object({ kind: z.string() }),
    versions: listOf(
      z.object({
        name: z.string(),
        served: z.boolean(),
        subresources: optional(z.object({ scale: optional(scaleSchema) })),
        schema: optional(z.object({ openAPIV3Schema: z.unknown() })),
      }),
    ),
  }),
});

export type Resolved =
  { definition: KindDefinition } | { problem: KindProblem };

const wrong = (reason: KindProblem['reason'], message: string): Resolved => ({
  problem: { reason, message },
});

export const invalidDefinition = (message: string) =>
  wrong('InvalidDefinition', message);

/** Why the API server would drop or refuse `value` at `path`, if it would. */
function whyUnfit(
  schema: unknown,
  [key, ...rest]: string[],
  value: Scalar,
): string | undefined {
  if (key === undefined) {
    const type = String(dig(schema, 'type') ?? typeof value).replace(
      'integer',
      'number',
    );
    return type === typeof value
      ? undefined
      : `takes a value of the type ${type} there`;
  }
  const inner =
    dig(schema, 'properties', key) ?? dig(schema, 'additionalProperties');
  if (inner) return whyUnfit(inner, rest, value);
  return dig(schema, 'x-kubernetes-preserve-unknown-fields')
    ? undefined
    : 'has no such field';
}

export const crdNameOf = ({ plural, group }: KindDefinition) =>
  `${plural}.${group}`;

/** Holds a definition against its CRD, which is `undefined` if the cluster has none. */
export function resolveDefinition(
  spec: KindDefinition,
  crd: unknown,
): Resolved {
  const its = `The CRD ${crdNameOf(spec)}`;
  if (!crd) return wrong('CrdMissing', `${its} is not installed.`);
  const { scope, names, versions } = crdSchema.parse(crd).spec;
  const served = versions.filter(one => one.served);
  const version = served.find(({ name }) => name === spec.version);
  if (!version)
    return wrong(
      'CrdMissing',
      `${its} does not serve ${spec.version}. It serves: ${served.map(({ name }) => name).join(', ')}.`,
    );
  if (names.kind !== spec.kind)
    return invalidDefinition(`${its} is for the kind ${names.kind}.`);
  if (scope !== 'Namespaced')
    return invalidDefinition(`${its} is not namespaced.`);
  if (!spec.sleep) {
    const scale = version.subresources?.scale;
    return scale
      ? { definition: { ...spec, scale } }
      : wrong(
          'NoScaleSubresource',
          `${its} has no scale subresource. Name its switch in sleep.`,
        );
  }
  const path = pathAt(spec.sleep.pointer);
  const unfit =
    path[0] === 'spec' &&
    whyUnfit(version.schema?.openAPIV3Schema, path, spec.sleep.value);
  return unfit
    ? invalidDefinition(
        `sleep.pointer is ${spec.sleep.pointer}, and the CRD ${unfit}.`,
      )
    : { definition: spec };
}

/** For whoever may not read the CRD. A scale subresource is then known only from the controller's status. */
export function resolveUnseen(
  { status: { scale } }: WorkloadKindResource,
  spec: KindDefinition,
  why: string,
): Resolved {
  return spec.sleep || scale
    ? { definition: { ...spec, scale: spec.sleep ? undefined : scale } }
    : wrong(
        'CrdUnreadable',
        `The CRD ${crdNameOf(spec)} cannot be read, so Napwake cannot find its replica count: ${why}.`,
      );
}
