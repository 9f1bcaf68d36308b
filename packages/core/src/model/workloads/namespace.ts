import { z } from 'zod';
import { FieldManager, readFieldManagers } from '../objects/fieldManagers';
import {
  managedFieldsSchema,
  metadataSchema,
  StringMap,
} from '../objects/schema';

export interface Namespace {
  name: string;
  resourceVersion: string;
  deleting: boolean;
  labels: StringMap;
  annotations: StringMap;
  managers: FieldManager[];
}

const namespaceSchema = z.object({
  metadata: metadataSchema.extend({ managedFields: managedFieldsSchema }),
});

export function readNamespace(object: unknown): Namespace {
  const {
    name,
    resourceVersion,
    deletionTimestamp,
    labels,
    annotations,
    managedFields,
  } = namespaceSchema.parse(object).metadata;
  return {
    name,
    resourceVersion,
    deleting: deletionTimestamp !== undefined,
    labels,
    annotations,
    managers: readFieldManagers(managedFields),
  };
}
