import { fact, FIELD_MANAGER, said, Workload } from '../../model';
import { isOwned } from '../../repository';
import { Action, changesSpec, WorkloadWrite } from '../decision/actions';
import { Reconcile } from '../observation/observation';
import { freezeAt, reasonToLetGo } from '../rules/obstacles';

const isOwnedMode = (reconcile: Reconcile) =>
  isOwned(reconcile.subject) &&
  !reasonToLetGo(reconcile) &&
  reconcile.tools.get(reconcile.gitops().tool)?.allowsOwnedMode;

export const ourEntries = ({ managers }: Workload) =>
  managers.filter(
    ({ name, ownsReplicas }) => name === FIELD_MANAGER && ownsReplicas,
  );

export const inOwnedMode = (reconcile: Reconcile, writes: WorkloadWrite[]) =>
  writes.map(write =>
    changesSpec(write) && isOwnedMode(reconcile)
      ? { ...write, owned: true }
      : write,
  );

/** Outside owned mode Napwake owns no field of a spec, so that it never makes a deploy conflict. */
export function settleOwnership(
  reconcile: Reconcile,
  isPaused = false,
): Action[] {
  const { workload, enrolment, fresh, now } = reconcile;
  const entries = ourEntries(workload);
  if (entries.length === 0)
    return isPaused && isOwnedMode(reconcile) ? [{ type: 'own' }] : [];
  if (isOwnedMode(reconcile)) return [];
  // A plain write leaves us the owner of a switch, and where a tool owned the field at zero.
  if (!entries.some(({ applies }) => applies)) return [{ type: 'release' }];
  if (freezeAt(reconcile, now) || enrolment.kind === 'undecided' || !fresh)
    return [];
  const released = fact('released', {
    field: workload.way.field,
    replicas: workload.replicas,
  });
  const event = {
    type: 'Normal' as const,
    reason: 'Released',
    ...said(released, now),
  };
  return [{ type: 'release' }, { type: 'emit', event }];
}
