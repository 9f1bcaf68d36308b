import {
  FIELD_MANAGER,
  kindOf,
  pointerOf,
  toSnippet,
  Workload,
} from '../../model';
import { ArgoConfig, IGNORE_KEY_PREFIX } from './config';
import { globalKeyFor } from './nearMisses';

/** A new-style key replaces the old block's rule for its kind, so whichever is in force is carried over. */
export function fieldsInForce(
  config: ArgoConfig | undefined,
  group: string,
  kind: string,
) {
  const inForce = config?.rules.find(
    rule => !rule.unused && rule.group === group && rule.kind === kind,
  )?.fields;
  return inForce?.ok ? inForce.value : {};
}

export function ownedModeEntry(
  config: ArgoConfig | undefined,
): Record<string, string> {
  const fields = fieldsInForce(config, '*', '*');
  return {
    [`${IGNORE_KEY_PREFIX}all`]: toSnippet({
      ...fields,
      managedFieldsManagers: [
        ...(fields.managedFieldsManagers ?? []),
        FIELD_MANAGER,
      ],
    }),
  };
}

export function globalEntry(
  workload: Workload,
  config: ArgoConfig | undefined,
) {
  const fields = fieldsInForce(config, kindOf(workload).group, workload.kind);
  return {
    [globalKeyFor(workload)]: toSnippet({
      ...fields,
      jsonPointers: [...(fields.jsonPointers ?? []), pointerOf(workload)],
    }),
  };
}
