import { z } from 'zod';
import {
  fingerprint,
  listOf,
  metadataSchema,
  objectSource,
  optional,
} from '../../model';

const schema = z.object({
  metadata: metadataSchema,
  status: optional(
    z.object({
      applicationStatus: listOf(
        z.object({
          application: z.string(),
          status: z.string().default(''),
          targetRevisions: z.unknown().optional(),
        }),
      ),
    }),
  ),
});

function readApplicationSet(object: unknown) {
  const { metadata, status } = schema.parse(object);
  const { namespace, name } = metadata;
  return {
    namespace,
    name,
    keys: [`${namespace}/${name}`],
    /** The apps that a RollingSync has yet to find synced and healthy. */
    awaited: (status?.applicationStatus ?? [])
      .filter(one => one.status !== 'Healthy')
      .map(one => ({ app: one.application, id: fingerprint(one) })),
  };
}

export const APPLICATION_SETS = objectSource(
  'ApplicationSet',
  'applicationsets.argoproj.io',
  ['v1alpha1'],
  readApplicationSet,
);
