import {
  dig,
  FIELD_MANAGER,
  isCoveredBy,
  PAUSED_FROM,
  PAUSED_WAY,
  quote,
  Workload,
} from '../../model';
import { isOwned, objectWith, Subject, wroteTo } from '../../repository';
import { ARGO_CD, IgnoredFields } from './application';

/** Whether a rule's pointers and expressions hide `spec.replicas`. */
export type Coverage = { covers: boolean } | { doubt: string };

const PLAIN_PATHS = /^[\s\w.,"[\]?]*$/;
/** Fields that the object handed to jq lacks. An expression that tests one cannot be trusted on it. */
const NOT_KEPT =
  /\b(status|template|strategy|updateStrategy|selector|paused|serviceName|minReadySeconds|revisionHistoryLimit|progressDeadlineSeconds|podManagementPolicy|volumeClaimTemplates|ownerReferences|managedFields|finalizers|generation|uid)\b/;

/** A label's or an annotation's key, and a value that is compared, name no field. */
const withoutTexts = (expression: string) =>
  expression.replace(
    /(labels|annotations|[=!]=|(?:test|startswith|endswith)\()\??\s*(?:\|\s*has\(|\.?\[|\.)?\s*(?:"(?:[^"\\]|\\.)*"|(?<=\.)\w+)/g,
    '$1',
  );

/** Without those that only others have written. */
function inGit(workload: Workload, field: 'labels' | 'annotations') {
  const isInGit = (key: string) => {
    const owners = workload.managers.filter(one => one[field]?.includes(key));
    return owners.length > 0
      ? wroteTo({ managers: owners }, ARGO_CD.managers)
      : key !== PAUSED_FROM && key !== PAUSED_WAY;
  };
  return Object.fromEntries(
    Object.entries(workload[field]).filter(([key]) => isInGit(key)),
  );
}

function jqCoverage(expression: string, { workload, jq }: Subject): Coverage {
  const { name, namespace, labels, way } = workload;
  const plain = PLAIN_PATHS.test(expression) && !/\bif\b/.test(expression);
  if (
    !plain &&
    expression.includes(way.field) &&
    /\b(select|if)\b/.test(expression) &&
    NOT_KEPT.test(withoutTexts(expression))
  ) {
    return {
      doubt: `the jq expression ${quote(expression)} tests fields that Napwake does not keep`,
    };
  }
  const paused = {
    [PAUSED_FROM]: String(workload.replicas),
    ...workload.annotations,
  };
  // A plain path does the same to every workload, so its answer can be shared.
  const metadataOf = (marks: { labels: object; annotations: object }) =>
    plain || !/metadata/.test(expression) ? {} : { name, namespace, ...marks };
  // Argo CD runs it on the paused object and on Git's, and a sync keeps the count only if it matches both.
  const inputs = [
    { ...way.down(), metadata: metadataOf({ labels, annotations: paused }) },
    {
      ...way.up(Math.max(workload.replicas, 1)),
      metadata: metadataOf({
        labels: inGit(workload, 'labels'),
        annotations: inGit(workload, 'annotations'),
      }),
    },
  ].map(({ value, metadata }) => {
    const object = objectWith(workload, metadata, value ?? way.down().value);
    const template = {
      metadata: {},
      spec: { containers: [], initContainers: [], volumes: [] },
    };
    return { ...object, spec: { ...object.spec, template } };
  });

  const answer = jq.delete(expression, inputs);
  if (answer.state === 'pending')
    return {
      doubt: `the jq expression ${quote(expression)} is still being evaluated`,
    };
  if (answer.state === 'failed')
    return {
      doubt: `the jq expression ${quote(expression)} could not be evaluated: ${answer.why}`,
    };
  return {
    covers: answer.outputs.every(
      output => dig(output, ...way.path) === undefined,
    ),
  };
}

export const isCovered = (coverage: Coverage) =>
  'covers' in coverage && coverage.covers;

export function anyCovers(coverages: Coverage[]): Coverage {
  return (
    coverages.find(isCovered) ??
    coverages.find(coverage => 'doubt' in coverage) ?? { covers: false }
  );
}

/** `managedFieldsManagers` counts only in owned mode: after any other pause nobody owns the field. */
export function coverageOf(
  {
    jsonPointers = [],
    jqPathExpressions = [],
    managedFieldsManagers = [],
  }: IgnoredFields,
  subject: Subject,
): Coverage {
  if (isOwned(subject) && managedFieldsManagers.includes(FIELD_MANAGER))
    return { covers: true };
  if (
    jsonPointers.some(
      pointer => pointer && isCoveredBy(pointer, subject.workload),
    )
  )
    return { covers: true };
  return anyCovers(
    jqPathExpressions.map(expression => jqCoverage(expression, subject)),
  );
}
