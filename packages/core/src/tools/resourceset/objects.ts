import { z } from 'zod';
import {
  conditionsSchema,
  metadataSchema,
  objectSource,
  optional,
  parseDuration,
} from '../../model';

const RECONCILE = 'fluxcd.controlplane.io/reconcile';
const GO_DURATION = /^(\d+(\.\d+)?(ms|s|m|h))+$|^0$/;

const schema = z.object({
  metadata: metadataSchema,
  status: optional(z.object({ conditions: conditionsSchema })),
});

function readResourceSet(object: unknown) {
  const { metadata, status } = schema.parse(object);
  const { namespace, name, annotations } = metadata;
  const every = annotations[`${RECONCILE}Every`] ?? '';
  // The operator takes an hour for whatever Go cannot read.
  const interval = parseDuration(GO_DURATION.test(every) ? every : '1h');
  return {
    namespace,
    name,
    keys: [`${namespace}/${name}`],
    interval: interval.ok ? interval.value : undefined,
    isDisabled: annotations[RECONCILE]?.toLowerCase() === 'disabled',
    ready: status?.conditions.find(({ type }) => type === 'Ready')?.status,
  };
}

export type ResourceSet = ReturnType<typeof readResourceSet>;

export const RESOURCE_SETS = objectSource(
  'ResourceSet',
  'resourcesets.fluxcd.controlplane.io',
  ['v1'],
  readResourceSet,
);
