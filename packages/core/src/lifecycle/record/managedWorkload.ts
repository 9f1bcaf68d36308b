import { z } from 'zod';
import {
  API_VERSION,
  dig,
  FIELD_MANAGER,
  FieldManager,
  GENERATED_LABEL,
  isMarkedToStayOut,
  LAST_APPLIED,
  managedFieldsSchema,
  metadataSchema,
  readFieldManagers,
  StringMap,
  WorkloadRef,
} from '../../model';
import { WorkloadStatus } from './status';

export interface ManagedWorkload {
  namespace: string;
  name: string;
  uid: string;
  resourceVersion: string;
  createdAt: string;
  deleting: boolean;
  labels: StringMap;
  annotations: StringMap;
  target: WorkloadRef;
  /** The spec's other fields, as text. */
  settings: StringMap;
  /** Napwake created it, and nobody has written to its spec since. */
  generated: boolean;
  /** Where only Napwake has written to it, just those that own annotations. */
  managers: FieldManager[];
  /** Who owns each field of the spec. */
  specOwners: Record<string, string>;
  status: WorkloadStatus;
}

const resourceSchema = z.object({
  metadata: metadataSchema.extend({ managedFields: managedFieldsSchema }),
  spec: z.looseObject({
    target: z.object({ kind: z.string(), name: z.string() }),
  }),
  // The API server has checked this against the CRD.
  status: z.custom<WorkloadStatus>().optional(),
});

export function readManagedWorkload(object: unknown): ManagedWorkload {
  const {
    metadata,
    spec: { target, ...settings },
    status,
  } = resourceSchema.parse(object);
  const specWriters = metadata.managedFields.filter(entry =>
    dig(entry.fieldsV1, 'f:spec'),
  );
  const isOurs = metadata.managedFields.every(
    ({ manager }) => manager === FIELD_MANAGER,
  );
  const ownerOf = (field: string) =>
    specWriters.find(entry => dig(entry.fieldsV1, 'f:spec', `f:${field}`))
      ?.manager ?? '';
  return {
    namespace: metadata.namespace,
    name: metadata.name,
    uid: metadata.uid,
    resourceVersion: metadata.resourceVersion,
    createdAt: metadata.creationTimestamp ?? '',
    deleting: metadata.deletionTimestamp !== undefined,
    labels: metadata.labels,
    annotations: metadata.annotations,
    target: {
      namespace: metadata.namespace,
      kind: target.kind,
      name: target.name,
    },
    settings: Object.fromEntries(
      Object.entries(settings).map(([key, value]) => [key, String(value)]),
    ),
    generated:
      metadata.labels[GENERATED_LABEL] === 'true' &&
      specWriters.every(entry => entry.manager === FIELD_MANAGER) &&
      // Napwake deletes its own once the workload is left out, and a person's marker would go with it.
      !isMarkedToStayOut(metadata) &&
      // A client-side apply of an identical spec takes no ownership, and leaves only this.
      !(LAST_APPLIED in metadata.annotations),
    managers: readFieldManagers(
      metadata.managedFields.filter(
        ({ fieldsV1 }) =>
          dig(fieldsV1, 'f:metadata', 'f:annotations') || !isOurs,
      ),
    ),
    specOwners: Object.fromEntries(
      Object.keys(settings).map(field => [field, ownerOf(field)]),
    ),
    status: status ?? {},
  };
}

/** It copies none of the workload's labels, or a GitOps tool would prune it. */
export function newManagedWorkload(
  { namespace, kind, name }: WorkloadRef,
  resourceName: string,
) {
  return {
    apiVersion: API_VERSION,
    kind: 'ManagedWorkload',
    metadata: {
      namespace,
      name: resourceName,
      labels: { [GENERATED_LABEL]: 'true' },
    },
    spec: { target: { kind, name } },
  };
}

/** Of the ManagedWorkloads for one workload, the one in charge comes first: a user's, then the oldest. */
export function inOrderOfCharge(
  resources: Iterable<ManagedWorkload>,
): ManagedWorkload[] {
  return [...resources]
    .filter(resource => !resource.deleting)
    .sort(
      (a, b) =>
        Number(a.generated) - Number(b.generated) ||
        a.createdAt.localeCompare(b.createdAt) ||
        a.name.localeCompare(b.name),
    );
}
