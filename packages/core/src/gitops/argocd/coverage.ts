import { FIELD_MANAGER, PAUSED_FROM, PAUSED_WAY } from '../../names';
import { dig } from '../../objects/schema';
import { isCoveredBy } from '../../sleep/way';
import { quote } from '../../text/parsed';
import { objectWith } from '../common/fixes';
import { isOwned, Subject } from '../tool';
import { IgnoredFields } from './application';

/** Whether a rule's pointers and expressions hide `spec.replicas`. */
export type Coverage =
  /** With `keepsLive` alone it matches only the paused object. The app is then OutOfSync, and a sync that respects the rule still keeps the count. */
  { covers: boolean; keepsLive?: boolean } | { doubt: string };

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
  const {
    [PAUSED_FROM]: count = String(workload.replicas),
    [PAUSED_WAY]: _onlyInCluster,
    ...annotations
  } = workload.annotations;
  // A plain path does the same to every workload, so its answer can be shared.
  const metadataWith = (more: object) =>
    plain || !/metadata/.test(expression)
      ? {}
      : { name, namespace, labels, annotations: { ...annotations, ...more } };
  // Argo CD runs it on both sides: the paused object, and Git's.
  const inputs = [
    { ...way.down(), metadata: metadataWith({ [PAUSED_FROM]: count }) },
    { ...way.up(Math.max(workload.replicas, 1)), metadata: metadataWith({}) },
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
  const [live, git] = answer.outputs.map(
    output => dig(output, ...way.path) === undefined,
  );
  return { covers: Boolean(live && git), keepsLive: live };
}

export const isCovered = (coverage: Coverage) =>
  'covers' in coverage && coverage.covers;

export const keepsLive = (coverage: Coverage) =>
  'covers' in coverage && (coverage.covers || coverage.keepsLive === true);

export function anyCovers(coverages: Coverage[]): Coverage {
  return (
    coverages.find(isCovered) ??
    coverages.find(keepsLive) ??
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
