import { RelatedObjects } from '../kinds/definition';
import { relatedObjectsOf } from '../kinds/operatorWork';
import { pathAt } from '../objects/pointer';
import { dig } from '../objects/schema';
import { matchesSelector, selectorOf } from '../objects/selector';
import { Workload } from './workload';

/** Such as the CronJob that an operator makes for its backups. */
const doesWorkFor = (
  { kind, labels }: Workload,
  whole: Workload,
  objects: RelatedObjects,
) =>
  kind === objects.kind &&
  dig({ metadata: { labels } }, ...pathAt(objects.nameAt)) === whole.name &&
  matchesSelector(selectorOf(objects.matchLabels ?? {}), labels);

/** By its owner reference, or by labels, since some operators set no owner. */
export function isPartOf(part: Workload, whole: Workload): boolean {
  const { definition } = whole.ofKind;
  if (!definition || part.namespace !== whole.namespace) return false;
  if (part.controlledBy)
    return (
      part.controlledBy.kind === whole.kind &&
      part.controlledBy.name === whole.name
    );
  if (part.ofKind.definition) return false;
  return (
    (whole.podSelector.length > 0 &&
      matchesSelector(whole.podSelector, part.podLabels)) ||
    (part.ofKind.isScheduled === true &&
      relatedObjectsOf(definition).some(one => doesWorkFor(part, whole, one)))
  );
}

export function asPartOf(part: Workload, { kind, name }: Workload): Workload {
  return { ...part, partOf: { kind, name }, controlledBy: { kind, name } };
}

/** A member holds data unless the definition says otherwise, so that a new sort of member is judged too. */
function holdsData({ labels, podLabels }: Workload, whole: Workload): boolean {
  const { stateful, statelessMembers = {} } = whole.ofKind.definition ?? {};
  return (
    stateful === true &&
    !Object.entries(statelessMembers).some(([key, values]) =>
      values.includes(podLabels[key] ?? labels[key] ?? ''),
    )
  );
}

/** What a pause would do to its parts' data, it would do to its own. */
export const withParts = (whole: Workload, parts: Workload[]): Workload => ({
  ...whole,
  parts: parts.map(({ kind, name }) => ({ kind, name })),
  deletesVolumesWhenScaled: parts.some(part => part.deletesVolumesWhenScaled),
  olderPods: parts.reduce((sum, { olderPods = 0 }) => sum + olderPods, 0),
  claimsNoVolumes: parts.some(
    part => part.claimsNoVolumes && holdsData(part, whole),
  ),
});
