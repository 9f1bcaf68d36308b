import { autoscalersOf } from '../../model/autoscalers/autoscalers';
import { because, Reason } from '../../model/messages/fact';
import { FieldManager } from '../../model/objects/fieldManagers';
import { formatDuration, SECOND } from '../../model/time/duration';
import { isAsleep } from '../../model/ways/way';
import { Workload } from '../../model/workloads/workload';
import { ToolDescriptor } from '../descriptors/descriptor';
import {
  isAmong,
  PauseEvidence,
  Subject,
  ToolActivity,
} from '../descriptors/tool';

type Writer = Pick<ToolDescriptor, 'name' | 'managers' | 'yieldsToOwners'>;

/** Whether Git sets the field that a pause changes. */
interface Ownership {
  git: PauseEvidence['gitReplicas'];
  why: Reason;
}

const sets = (why: Reason): Ownership => ({ git: 'sets', why });
const omits = (why: Reason): Ownership => ({ git: 'omits', why });
const unknown = (why: Reason): Ownership => ({ git: 'unknown', why });
const leftOut = (field: string) =>
  omits(because('git-omits')`Git leaves ${{ field }} out.`);

const ASK_THE_REPOSITORY =
  'Run kubectl napwake check in its repository to find out.';

const entriesOf = (
  workload: Pick<Workload, 'managers'>,
  { managers }: Writer,
) => workload.managers.filter(({ name }) => isAmong(managers, name));

export const withoutManagedFields = (field: string) =>
  because(
    'no-managed-fields',
  )`The workload came without managedFields, which show who sets ${{ field }}: add --show-managed-fields to kubectl get.`;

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
  if (evidence.survivedApply)
    return omits(
      because('survived-deploy')`A pause has survived a deploy by ${{ tool }}.`,
    );
  const held = (evidence.heldSeconds ?? 0) * SECOND;
  // The first release counted time whether or not the tool ran.
  if (held > (evidence.toolRuns ? 0 : correctsWithin))
    return omits(
      because(
        'pause-lasted',
      )`A pause held for ${{ duration: formatDuration(held) }}, in which ${{ tool }} would have undone it.`,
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
      because(
        'applied-without',
      )`${{ tool }} has applied since the last pause, and did not set ${{ field }}.`,
    );
  if (evidence.gitReplicas === 'sets')
    return sets(
      because(
        'owned-before-pause',
      )`${{ tool }} owned ${parent}.${{ field }} before the last pause.`,
    );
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
  const gitSets = sets(because('git-sets')`Git sets ${{ field }}.`);
  if (owning.some(entry => entry.applies)) return gitSets;
  const applies = entries.filter(entry => entry.applies);
  if (
    applies.some(({ time = '' }) =>
      owning.every(update => time > (update.time ?? time)),
    )
  )
    return omits(
      because(
        'applied-without',
      )`${{ tool }} has applied since it last corrected ${{ field }}, and did not set it.`,
    );
  // A client-side write owns the default too, and only a pause that it has undone tells the two apart.
  const mayBeDefault =
    applies.length === 0 &&
    workload.way.countsPods &&
    workload.replicas === 1 &&
    !subject.lastScaledUp &&
    workload.lastAppliedSetsReplicas !== true;
  if (mayBeDefault && !conflict)
    return unknown(
      because(
        'perhaps-default',
      )`${{ tool }} applies client-side, so the cluster does not show whether its one replica is from Git or is the default. ${ASK_THE_REPOSITORY}`,
    );
  const hasDeployed =
    conflict?.deployMark && deployMark && conflict.deployMark !== deployMark;
  // A client-side deploy without the field would have left the default.
  return hasDeployed && (applies.length > 0 || workload.replicas === 1)
    ? unknown(
        because(
          'deployed-since',
        )`${{ tool }} has deployed since it undid a pause. Whether Git still sets ${{ field }} shows at the next pause.`,
      )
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
  if (!lastApply)
    return unknown(
      because(
        'only-marks',
      )`The workload has ${{ tool }}'s marks, but none of its fields were written by ${tool}.`,
    );
  const recorded = fromEvidence(subject, lastApply, writer, activity);
  if (recorded) return recorded;
  return evidence || isOwnershipHidden(lastApply, subject, writer, activity)
    ? unknown(
        because(
          'scaled-since',
        )`Something has scaled the workload, perhaps since ${{ tool }} last applied it, which hides whether Git sets ${{ field }}. ${ASK_THE_REPOSITORY}`,
      )
    : leftOut(field);
}
