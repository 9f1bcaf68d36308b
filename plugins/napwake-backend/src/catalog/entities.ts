import {
  ANNOTATION_LOCATION,
  ANNOTATION_SOURCE_LOCATION,
  Entity,
  parseEntityRef,
  RELATION_DEPENDS_ON,
  RELATION_OWNED_BY,
  RELATION_PART_OF,
  stringifyEntityRef,
} from '@backstage/catalog-model';
import { CatalogEntity, isOurKey, StringMap } from '@napwake/core';

/** The kinds that can have workloads. A database is often a Resource. */
export const CLAIMING_KINDS = ['component', 'resource'];

export const ENTITY_FIELDS = [
  'kind',
  'metadata.name',
  'metadata.namespace',
  'metadata.annotations',
  'metadata.labels',
  'spec.owner',
  'relations',
];

const relatedBy = ({ relations = [] }: Entity, relation: string) =>
  relations
    .filter(({ type }) => type === relation)
    .map(({ targetRef }) => targetRef);

function ownersOf(entity: Entity): string[] {
  const related = relatedBy(entity, RELATION_OWNED_BY);
  const { owner } = entity.spec ?? {};
  if (related.length > 0 || typeof owner !== 'string') return related;
  try {
    return [
      stringifyEntityRef(
        parseEntityRef(owner, {
          defaultKind: 'group',
          defaultNamespace: entity.metadata.namespace ?? 'default',
        }),
      ),
    ];
  } catch {
    return [];
  }
}

const thatConcernUs = (marks: StringMap = {}): StringMap =>
  Object.fromEntries(
    Object.entries(marks).flatMap(([key, value]) =>
      isOurKey(key) || key.startsWith('backstage.io/kubernetes-')
        ? [[key, String(value)]]
        : [],
    ),
  );

export function readEntity(entity: Entity): CatalogEntity {
  const annotations = entity.metadata.annotations ?? {};
  return {
    ref: stringifyEntityRef(entity),
    owners: ownersOf(entity),
    dependsOn: relatedBy(entity, RELATION_DEPENDS_ON),
    system: relatedBy(entity, RELATION_PART_OF).find(ref =>
      ref.startsWith('system:'),
    ),
    annotations: thatConcernUs(annotations),
    labels: thatConcernUs(entity.metadata.labels),
    sourceLocation: annotations[ANNOTATION_SOURCE_LOCATION]?.replace(
      /^url:/,
      '',
    ),
    file: annotations[ANNOTATION_LOCATION]?.replace(/^(url|file):/, ''),
  };
}
