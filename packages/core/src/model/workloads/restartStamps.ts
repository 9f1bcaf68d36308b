import { dig, listAt } from '../objects/schema';

/** Annotations that kubectl, Rancher, OpenShift, Reloader, Wave and the secret operators put on a pod template to restart its pods. */
const STAMP =
  /restarted-?at$|last-restarted$|^reloader\.stakater\.com\/last-reloaded-from$|^cattle\.io\/timestamp$|^wave\.pusher\.com\/config-hash$|^secrets\.(doppler\.com\/secretsupdate|infisical\.com\/managed-secret)\./i;
/** By default Reloader sets a variable in place of an annotation. */
const STAMP_VARIABLE = /^STAKATER_.*_(CONFIGMAP|SECRET|SECRETPROVIDERCLASS)$/;

const CONTAINER_LISTS = ['initContainers', 'containers'];

const isStampVariable = (variable: unknown) =>
  STAMP_VARIABLE.test(String(dig(variable, 'name')));

/** The pod template as it was before any restart was stamped on it, or `undefined` if it has no stamp. */
export function withoutRestartStamps(template: unknown): unknown {
  const annotations = Object.entries(
    dig(template, 'metadata', 'annotations') ?? {},
  );
  const kept = annotations.filter(([key]) => !STAMP.test(key));
  const stamped = (of: unknown) =>
    CONTAINER_LISTS.flatMap(list => listAt(of, 'spec', list)).filter(
      container => listAt(container, 'env').some(isStampVariable),
    );
  if (kept.length === annotations.length && stamped(template).length === 0)
    return undefined;
  // The API server leaves out a map or a list that is empty.
  const copy: unknown = structuredClone(template);
  Object.assign(dig(copy, 'metadata') ?? {}, {
    annotations: kept.length > 0 ? Object.fromEntries(kept) : undefined,
  });
  for (const container of stamped(copy)) {
    const env = listAt(container, 'env').filter(one => !isStampVariable(one));
    Object.assign(container as object, {
      env: env.length > 0 ? env : undefined,
    });
  }
  return copy;
}
