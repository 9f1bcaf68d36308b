import {
  annotationKeysOf,
  DRY_RUN,
  KUBERNETES_ID,
  KUBERNETES_SELECTOR,
  MANAGED,
  saysYes,
} from '../../model';
import { fact } from '../files/reasons';
import { Refusal, theOnly } from '../files/refusal';
import { isTemplated, Repository } from '../files/repository';
import { Document } from '../yaml/documents';
import { ensure, stringsAt, textAt } from '../yaml/operations';

/** A catalog entity by its ref, or where only a workload is known, by its `backstage.io/kubernetes-id`. */
export type EntityName = { ref: string } | { kubernetesId: string };

const annotationsOf = (object: unknown) =>
  stringsAt(object, 'metadata', 'annotations');

export const entitiesIn = (repository: Repository) =>
  repository
    .mentioning('backstage.io/v1')
    .filter(({ value }) =>
      /^(component|resource)$/i.test(textAt(value, 'kind') ?? ''),
    );

const nameOf = ({ value }: Document) => textAt(value, 'metadata', 'name');

export const refOfEntity = (document: Document) =>
  `${textAt(document.value, 'kind')}:${textAt(document.value, 'metadata', 'namespace') ?? 'default'}/${nameOf(document)}`.toLowerCase();

export function theEntity(
  repository: Repository,
  entity: EntityName,
): Document {
  const documents = repository.mentioning('backstage.io/v1');
  const found = entitiesIn(repository).filter(document =>
    'ref' in entity
      ? refOfEntity(document) === entity.ref.toLowerCase()
      : (annotationsOf(document.value)[KUBERNETES_ID] ?? nameOf(document)) ===
        entity.kubernetesId,
  );
  const name = 'ref' in entity ? entity.ref : entity.kubernetesId;
  const broken = documents.filter(
    document =>
      document.problem &&
      !isTemplated(document) &&
      document.text.includes(name.replace(/^.*\//, '')),
  );
  if (found.length === 0 && broken[0])
    throw new Refusal(
      'unreadable',
      fact('not-yaml', { problem: broken[0].problem }),
      broken,
    );
  return theOnly(found, `The catalog entity ${name}`);
}

/** It starts in dry-run. One that is opted in already is left as it is. */
export function onboard(
  repository: Repository,
  entity: EntityName,
): Repository {
  const document = theEntity(repository, entity);
  const annotations = annotationsOf(document.value);
  const annotate = (key: string, value: string) =>
    ensure(document.value, ['metadata', 'annotations', key], value);
  const isOptedIn = saysYes(annotations[MANAGED]);
  return repository.withOperations(document, [
    ...(annotations[KUBERNETES_ID] || annotations[KUBERNETES_SELECTOR]
      ? []
      : annotate(
          KUBERNETES_ID,
          textAt(document.value, 'metadata', 'name') ?? '',
        )),
    ...(isOptedIn ? [] : annotate(MANAGED, 'true')),
    ...(isOptedIn || annotationKeysOf('dry-run', annotations).length > 0
      ? []
      : annotate(DRY_RUN, 'true')),
  ]);
}
