import { z } from 'zod';
import { objectSource } from '../objects/objectIndex';
import { dig, metadataSchema, optional, StringMap } from '../objects/schema';
import { labelSelectorSchema, matchesSelector } from '../objects/selector';

const amount = optional(z.union([z.number(), z.string()]));
const schema = z.object({
  metadata: metadataSchema,
  spec: z.object({
    selector: labelSelectorSchema,
    minAvailable: amount,
    maxUnavailable: amount,
  }),
});

function read(object: unknown) {
  const {
    metadata: { namespace, name },
    spec,
  } = schema.parse(object);
  // An empty selector takes every pod, and a missing one takes none.
  const keys = dig(object, 'spec', 'selector') ? [namespace] : [];
  return { namespace, name, keys, ...spec };
}

export const DISRUPTION_BUDGETS = objectSource(
  'PodDisruptionBudget',
  'poddisruptionbudgets.policy',
  ['v1'],
  read,
);

/** Whether one of so many healthy pods with these labels may be evicted. */
export function allowsEviction(
  { selector, minAvailable = 0, maxUnavailable }: ReturnType<typeof read>,
  labels: StringMap,
  pods: number,
): boolean {
  // Kubernetes rounds a percentage up, in both fields.
  const countOf = (given: number | string) =>
    typeof given === 'number'
      ? given
      : Math.ceil((Number.parseFloat(given) * pods) / 100);
  if (!matchesSelector(selector, labels)) return true;
  return maxUnavailable === undefined
    ? countOf(minAvailable) < pods
    : countOf(maxUnavailable) > 0;
}
