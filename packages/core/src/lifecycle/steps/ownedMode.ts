import { fact, said } from '../../model/messages/say';
import { FIELD_MANAGER } from '../../model/objects/names';
import { Workload } from '../../model/workloads/workload';
import { isOwned } from '../../repository/descriptors/tool';
import { Action, changesSpec, WorkloadWrite } from '../decision/actions';
import { Look } from '../observation/observation';
import { freezeAt, reasonToLetGo } from '../rules/obstacles';

const isOwnedMode = (look: Look) =>
  isOwned(look.subject) &&
  !reasonToLetGo(look) &&
  look.tools.get(look.gitops().tool)?.allowsOwnedMode;

export const ourEntries = ({ managers }: Workload) =>
  managers.filter(
    ({ name, ownsReplicas }) => name === FIELD_MANAGER && ownsReplicas,
  );

export const inOwnedMode = (look: Look, writes: WorkloadWrite[]) =>
  writes.map(write =>
    changesSpec(write) && isOwnedMode(look) ? { ...write, owned: true } : write,
  );

/** Outside owned mode Napwake owns no field of a spec, so that it never makes a deploy conflict. */
export function settleOwnership(look: Look, isPaused = false): Action[] {
  const { workload, enrolment, fresh, now } = look;
  const entries = ourEntries(workload);
  if (entries.length === 0)
    return isPaused && isOwnedMode(look) ? [{ type: 'own' }] : [];
  if (isOwnedMode(look)) return [];
  // A plain write leaves us the owner of a switch, and where a tool owned the field at zero.
  if (!entries.some(({ applies }) => applies)) return [{ type: 'release' }];
  if (freezeAt(look, now) || enrolment.kind === 'undecided' || !fresh)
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
