import {
  autoscalersOf,
  FieldManager,
  formatDuration,
  isAsleep,
  Reason,
  SECOND,
  Workload,
} from '../../model';
import { ToolDescriptor } from '../descriptors/descriptor';
import {
  isAmong,
  PauseEvidence,
  Subject,
  ToolActivity,
} from '../descriptors/tool';
import { fact } from './reasons';

type Writer = Pick<ToolDescriptor, 'name' | 'managers' | 'yieldsToOwners'>;

/** Whether Git sets the field that a pause changes. */
interface Ownership {
  git: PauseEvidence['gitReplicas'];
  why: Reason;
}

const sets = (why: Reason): Ownership => ({ git: 'sets', why });
const omits = (why: Reason): Ownership => ({ git: 'omits', why });
const unknown = (why: Reason): Ownership => ({ git: 'unknown', why });
const leftOut = (field: string) => omits(fact('git-omits', { field }));

const entriesOf = (
  workload: Pick<Workload, 'managers'>,
  { managers }: Writer,
) => workload.managers.filter(({ name }) => isAmong(managers, name));

export const withoutManagedFields = (field: string) =>
  fact('no-managed-fields', { field });

export const survivedDeploy = (tool: string) =>
  fact('survived-deploy', { tool });

export const lastApplyOf = (
  workload: Pick<Workload, 'managers'>,
  tool: Writer,
) =>
  entriesOf(workload, tool)
    .toSorted((a, b) => (a.time ?? '').localeCompare(b.time ?? ''))
    .at(-1);

function fromEvidence(
  { evidence, workload }: Subject,
  lastApply: FieldManager,
  { name: tool, yieldsToOwners }: Writer,
  { correctsWithin = Infinity }: ToolActivity,
): Ownership | undefined {
  const { parent, field } = workload.way;
  if (!evidence) return undefined;
  if (evidence.survivedApply) return omits(survivedDeploy(tool));
  const held = (evidence.heldSeconds ?? 0) * SECOND;
  // The first release counted time whether or not the tool ran.
  if (held > (evidence.toolRuns ? 0 : correctsWithin))
    return omits(
      fact('pause-lasted', { duration: formatDuration(held), tool }),
    );
  // A patch that finds the count already right takes no ownership, so only an apply counts.
  const mayHaveYielded =
    yieldsToOwners && workload.managers.some(one => one.ownsReplicas);
  if (
    lastApply.applies &&
    (lastApply.time ?? '') > (evidence.toolAppliedAt ?? '') &&
    !mayHaveYielded
  )
    return omits(
      fact('applied-without', { tool, since: 'the last pause', field }),
    );
  if (evidence.gitReplicas === 'sets')
    return sets(fact('owned-before-pause', { tool, parent, field }));
  return evidence.gitReplicas === 'omits' ? leftOut(field) : undefined;
}

/** Whether the tool might have the field in its manifest, although it does not own it. */
function isOwnershipHidden(
  lastApply: FieldManager,
  subject: Subject,
  { yieldsToOwners }: Writer,
  { ranAt = '' }: ToolActivity,
): boolean {
  const { workload } = subject;
  // A client-side write owns even a default, and takes no ownership of a count that it finds right.
  if ((isAsleep(workload) && workload.way.writesField) || !lastApply.applies)
    return true;
  const owner = workload.managers.findLast(manager => manager.ownsReplicas);
  const { hpa, keda } = autoscalersOf(subject, workload);
  const appliedAt = lastApply.time ?? '';
  if (owner) {
    // Argo Rollouts writes a count only where there is none.
    if (owner.name === 'rollouts-controller' && !owner.throughScale)
      return false;
    const isHpa =
      owner.throughScale && owner.name === 'kube-controller-manager';
    const scaledAt = owner.time ?? (isHpa ? hpa?.lastScaledAt : undefined);
    if (yieldsToOwners || !scaledAt) return true;
    // The one change since its creation moved the count, and a run would have moved it back to Git's.
    return (
      appliedAt <= scaledAt && !(workload.generation === 2 && ranAt > scaledAt)
    );
  }
  // Only a trip through zero leaves a scaled field without an owner.
  const restartedAt = Date.parse(subject.lastScaledUp?.time ?? '');
  if (keda || restartedAt > Date.parse(appliedAt)) return true;
  return workload.replicas !== 1 && workload.generation > 1;
}

/** A drift correction leaves an `Update` entry that no later deploy takes away. */
function fromOwnEntries(
  subject: Subject,
  writer: Writer,
  { deployMark }: ToolActivity,
): Ownership | undefined {
  const { workload, conflict } = subject;
  const [tool, { field }] = [writer.name, workload.way];
  const entries = entriesOf(workload, writer);
  const owning = entries.filter(entry => entry.ownsReplicas);
  if (owning.length === 0) return undefined;
  const gitSets = sets(fact('git-sets', { field }));
  if (owning.some(entry => entry.applies)) return gitSets;
  const applies = entries.filter(entry => entry.applies);
  if (
    applies.some(({ time = '' }) =>
      owning.every(update => time > (update.time ?? time)),
    )
  )
    return omits(
      fact('applied-without', {
        tool,
        since: 'it last corrected drift',
        field,
      }),
    );
  // A client-side write owns the default too, and only a pause that it has undone tells the two apart.
  const mayBeDefault =
    applies.length === 0 &&
    workload.way.countsPods &&
    workload.replicas === 1 &&
    !subject.lastScaledUp &&
    workload.lastAppliedSetsReplicas !== true;
  if (mayBeDefault && !conflict)
    return unknown(fact('perhaps-default', { tool }));
  const hasDeployed =
    conflict?.deployMark && deployMark && conflict.deployMark !== deployMark;
  // A client-side deploy without the field would have left the default.
  return hasDeployed && (applies.length > 0 || workload.replicas === 1)
    ? unknown(fact('deployed-since', { tool, field }))
    : gitSets;
}

export function ownershipOf(
  subject: Subject,
  writer: Writer,
  activity: ToolActivity = {},
): Ownership {
  const { workload, evidence } = subject;
  const [tool, { field }] = [writer.name, workload.way];
  if (workload.managers.length === 0)
    return unknown(withoutManagedFields(field));
  const owned = fromOwnEntries(subject, writer, activity);
  if (owned) return owned;
  const lastApply = lastApplyOf(workload, writer);
  if (!lastApply) return unknown(fact('only-marks', { tool }));
  const recorded = fromEvidence(subject, lastApply, writer, activity);
  if (recorded) return recorded;
  return evidence || isOwnershipHidden(lastApply, subject, writer, activity)
    ? unknown(fact('scaled-since', { tool, field }))
    : leftOut(field);
}
