import { SettingSource } from '../messages/settingSource';
import { IGNORE_LABEL, MANAGED, PROTECTED_LABEL } from '../objects/names';
import { parseBoolean } from '../parsing/boolean';
import { Namespace } from '../workloads/namespace';
import { Workload } from '../workloads/workload';
import { asMarked, Marked, valuesOf } from './keys';

/** The objects whose markers bear on one workload. */
export interface Carriers {
  workload: Workload;
  resource?: Marked & { name: string };
  claims?: (Marked & { ref: string })[];
  namespace?: Namespace;
}

function says(value: string | undefined, answer: boolean): boolean {
  const flag = parseBoolean(value ?? '');
  return flag.ok && flag.value === answer;
}

export const saysYes = (value: string | undefined) => says(value, true);

/** A marker that can only keep a workload awake counts as set unless it clearly says no. */
export const isSetInDoubt = (value: string | undefined) =>
  value !== undefined && !says(value, false);

export const isIgnored = (object: Marked) =>
  valuesOf(IGNORE_LABEL, object).some(isSetInDoubt);

export const isProtected = (object: Marked) =>
  valuesOf(PROTECTED_LABEL, object).some(isSetInDoubt);

export const isOptedOut = (object: Marked) =>
  !valuesOf(MANAGED, object).every(saysYes);

/** Only a label opts a workload or a Namespace in. */
export const hasOptInLabel = ({ labels }: Marked = {}) =>
  valuesOf(MANAGED, { labels }).some(saysYes);

export const lacksOwnLabel = (workload: Workload) =>
  workload.ofKind.needsOwnLabel === true && !hasOptInLabel(workload);

/** The nearest object that has a marker. */
export function findMarker(
  { workload, resource, claims = [], namespace }: Carriers,
  hasIt: (object: Marked) => boolean,
): SettingSource | undefined {
  if (hasIt(asMarked(workload))) return { kind: 'workload' };
  if (resource && hasIt(resource))
    return { kind: 'ManagedWorkload', name: resource.name };
  const claim = claims.find(hasIt);
  if (claim) return { kind: 'entity', name: claim.ref };
  return namespace && hasIt(namespace)
    ? { kind: 'Namespace', name: namespace.name }
    : undefined;
}

export const isMarkedToStayOut = (object: Marked) =>
  isIgnored(object) || isProtected(object) || isOptedOut(object);
