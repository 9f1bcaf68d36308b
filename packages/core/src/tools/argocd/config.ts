import { z } from 'zod';
import {
  describeSchemaError,
  dig,
  Located,
  metadataSchema,
  objectSource,
  parsed,
  Parsed,
  parseYaml,
  stringMap,
  unreadable,
} from '../../model';
import {
  IgnoredFields,
  ignoredFieldsSchema,
  INSTANCE_LABEL,
  TRACKING_ID,
} from './application';

export const IGNORE_KEY_PREFIX = 'resource.customizations.ignoreDifferences.';
export const SCALED_OBJECT_HEALTH =
  'resource.customizations.health.keda.sh_ScaledObject';
const OLD_BLOCK = 'resource.customizations';
const UPDATES_KEY_PREFIX = 'resource.customizations.ignoreResourceUpdates.';

/** A rule for all apps. */
export interface GlobalRule {
  /** Where it stands in `argocd-cm`, for messages. */
  key: string;
  group: string;
  kind: string;
  fields: Parsed<IgnoredFields>;
  /** Why Argo CD does not use it, for a rule that only looks as if it would apply. */
  unused?: 'replaced' | 'other-feature';
}

function firstDocument(text: unknown): Parsed<unknown> {
  if (typeof text !== 'string')
    return unreadable('it must be a string of YAML, written with "|"');
  const documents = parseYaml(text);
  return documents.ok ? parsed(documents.value[0] ?? {}) : documents;
}

function readFields(text: unknown): Parsed<IgnoredFields> {
  const document = firstDocument(text);
  if (!document.ok) return document;
  const fields = ignoredFieldsSchema.safeParse(document.value);
  return fields.success
    ? parsed(fields.data)
    : unreadable(describeSchemaError(fields.error));
}

function groupAndKind(text: string, separator: string) {
  const [first = '', second] = text.split(separator);
  return second === undefined
    ? { group: '', kind: first }
    : { group: first, kind: second };
}

function splitKeyRules(
  data: Record<string, string>,
  prefix: string,
): GlobalRule[] {
  return Object.entries(data)
    .filter(([key]) => key.startsWith(prefix))
    .map(([key, text]) => {
      const suffix = key.slice(prefix.length);
      return {
        key,
        ...groupAndKind(suffix === 'all' ? '*_*' : suffix, '_'),
        fields: readFields(text),
      };
    });
}

function oldBlockRules(text: string): GlobalRule[] {
  const block = firstDocument(text);
  if (
    !block.ok ||
    typeof block.value !== 'object' ||
    Array.isArray(block.value)
  ) {
    return [
      {
        key: OLD_BLOCK,
        group: '*',
        kind: '*',
        fields: block.ok ? unreadable('it must be a map') : block,
      },
    ];
  }
  return Object.entries(block.value ?? {}).flatMap(([target, override]) => {
    const fields = dig(override, 'ignoreDifferences');
    return fields
      ? [
          {
            key: `${OLD_BLOCK} (${target})`,
            ...groupAndKind(target, '/'),
            fields: readFields(fields),
          },
        ]
      : [];
  });
}

const configSchema = z.object({ metadata: metadataSchema, data: stringMap });

export function readArgoConfig(object: unknown) {
  const {
    metadata: { namespace, name, annotations, labels, ownerReferences },
    data,
  } = configSchema.parse(object);
  const current = splitKeyRules(data, IGNORE_KEY_PREFIX);
  const old = oldBlockRules(data[OLD_BLOCK] ?? '').map((rule): GlobalRule => {
    const replaced =
      rule.key !== OLD_BLOCK &&
      current.some(
        ({ group, kind }) => group === rule.group && kind === rule.kind,
      );
    return replaced ? { ...rule, unused: 'replaced' } : rule;
  });
  const updates = splitKeyRules(data, UPDATES_KEY_PREFIX).map(
    (rule): GlobalRule => ({ ...rule, unused: 'other-feature' }),
  );
  return {
    namespace,
    name,
    keys: ['argocd-cm'],
    /** The app by which Argo CD manages itself. */
    deployedBy:
      annotations[TRACKING_ID]?.split(':')[0] ?? labels[INSTANCE_LABEL],
    /** The ArgoCD resource from which an operator writes it again. */
    operatorResource: ownerReferences.find(({ kind }) => kind === 'ArgoCD')
      ?.name,
    hasScaledObjectHealth: SCALED_OBJECT_HEALTH in data,
    rules: [...current, ...old, ...updates],
    instanceLabelKey: data['application.instanceLabelKey']?.trim(),
  };
}

export const ARGO_CONFIGS = {
  ...objectSource('ConfigMap', 'configmaps', ['v1'], readArgoConfig),
  onlyNamed: 'argocd-cm',
};

export type ArgoConfig = Located<ReturnType<typeof readArgoConfig>>;
