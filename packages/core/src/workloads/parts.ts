import { matchesSelector } from '../objects/selector';
import { Workload } from './workload';

/** By its owner reference, or by its pods' labels, since some operators set no owner. */
export const isPartOf = (part: Workload, whole: Workload) =>
  whole.ofKind.definition !== undefined &&
  part.namespace === whole.namespace &&
  (part.controlledBy
    ? part.controlledBy.kind === whole.kind &&
      part.controlledBy.name === whole.name
    : !part.ofKind.definition &&
      whole.podSelector.length > 0 &&
      matchesSelector(whole.podSelector, part.podLabels));

export function asPartOf(part: Workload, { kind, name }: Workload): Workload {
  return { ...part, partOf: { kind, name }, controlledBy: { kind, name } };
}

/** What a pause would do to its parts' data, it would do to its own. */
export const withParts = (whole: Workload, parts: Workload[]): Workload => ({
  ...whole,
  parts: parts.map(({ kind, name }) => ({ kind, name })),
  deletesVolumesWhenScaled: parts.some(part => part.deletesVolumesWhenScaled),
  claimsNoVolumes:
    whole.ofKind.definition?.stateful &&
    parts.some(part => part.claimsNoVolumes),
});
