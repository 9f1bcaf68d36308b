import { z } from 'zod';

/** Kubernetes treats `null` as absent, and hand-written YAML is full of it. */
export const optional = <T extends z.ZodType>(schema: T) =>
  schema
    .nullish()
    .transform(value => value ?? undefined)
    .optional();

export const listOf = <T extends z.ZodType>(schema: T) =>
  z
    .array(schema)
    .nullish()
    .transform(value => value ?? []);

export const optionalText = optional(z.string());
export const optionalFlag = optional(z.boolean());

export type StringMap = Readonly<Record<string, string>>;

export const stringMap = z
  .record(z.string(), z.union([z.string(), z.boolean(), z.number(), z.null()]))
  .nullish()
  .transform((map): StringMap => {
    const strings: Record<string, string> = {};
    for (const key in map)
      if (Object.hasOwn(map, key)) strings[key] = String(map[key] ?? '');
    return strings;
  });

export const managedFieldsSchema = listOf(
  z.object({
    manager: z.string().default(''),
    operation: z.string().default('Update'),
    subresource: optionalText,
    time: optionalText,
    fieldsV1: z.unknown().optional(),
  }),
);

export const metadataSchema = z.object({
  name: z.string(),
  namespace: z.string().default('default'),
  uid: z.string().default(''),
  resourceVersion: z.coerce.string().default(''),
  generation: z.number().default(1),
  creationTimestamp: optionalText,
  deletionTimestamp: optionalText,
  labels: stringMap,
  annotations: stringMap,
  ownerReferences: listOf(
    z.object({
      kind: z.string(),
      name: z.string(),
      controller: optionalFlag,
    }),
  ),
});

/** What a tool's status says that it deploys. */
export const resourcesSchema = listOf(
  z.object({
    group: z.string().default(''),
    kind: z.string().default(''),
    namespace: z.string().default(''),
    name: z.string().default(''),
  }),
);

export const conditionsSchema = listOf(
  z.object({
    type: z.string(),
    status: z.coerce.string(),
    reason: optionalText,
    message: optionalText,
    lastTransitionTime: optionalText,
  }),
);

/** One line that names the field at fault. */
export function describeSchemaError(error: z.ZodError): string {
  const [issue] = error.issues;
  return `${issue?.path.join('.') || 'the value'}: ${issue?.message}`;
}

/** The value at `path` inside JSON of unknown shape. */
export function dig(value: unknown, ...path: string[]): unknown {
  let current = value;
  for (const key of path) {
    if (
      typeof current !== 'object' ||
      current === null ||
      !Object.hasOwn(current, key)
    )
      return undefined;
    current = (current as Record<string, unknown>)[key];
  }
  return current;
}

export function describeReadError(error: unknown): string {
  return error instanceof z.ZodError
    ? describeSchemaError(error)
    : String(error);
}

/** Empty for the core group. */
export const groupOf = (apiVersion: string) =>
  apiVersion.replace(/\/?[^/]*$/, '');

/** The value at `path`. Throws a `ZodError` that names the whole path. */
export function parseAt<T>(
  schema: z.ZodType<T>,
  object: unknown,
  path: string[],
): T {
  const result = schema.safeParse(dig(object, ...path));
  if (result.success) return result.data;
  throw new z.ZodError(result.error.issues.map(issue => ({ ...issue, path })));
}

/** The list at `path`, or none. */
export function listAt(
  value: unknown,
  ...path: (string | number)[]
): unknown[] {
  const found = dig(value, ...path.map(String));
  return Array.isArray(found) ? found : [];
}
