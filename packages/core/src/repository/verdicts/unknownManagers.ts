import { FIELD_MANAGER, isSidecar, Reason, UNKNOWN_MANAGER } from '../../model';
import { ToolDescriptor } from '../descriptors/descriptor';
import { Judgement, Subject } from '../descriptors/tool';
import { Toolbox } from '../descriptors/toolbox';
import { doubt } from './judgement';
import { lastApplyOf, ownershipOf, withoutManagedFields } from './ownership';
import { fact } from './reasons';

/** Field managers of people's own clients. Firefox and Chrome both call themselves Mozilla. */
const PEOPLE =
  /^(kubectl|oc$|k9s|Mozilla$|dashboard$|headlamp|rancher$|argocd-server$|before-first-apply$)/i;
/** These leave a workload at zero alone, or are told to. */
const HARMLESS =
  /^(napwake$|kube-controller-manager$|keda|vpa-|rollouts-controller$)/;

export const isPerson = (manager: string) => PEOPLE.test(manager);

const isUnknownManager = (manager: string, tools: Toolbox) =>
  !tools.ofManager(manager) && !isPerson(manager) && !HARMLESS.test(manager);

const asWriter = (name: string) => ({ name, managers: [name] });

/** A program that Napwake has no rules for, and that owns the field or did before the last pause. */
function strangeOwner({ workload, evidence }: Subject, tools: Toolbox) {
  const owners = workload.managers
    .filter(({ name, ownsReplicas }) => ownsReplicas && name !== FIELD_MANAGER)
    .map(({ name }) => name);
  return (owners.length > 0 ? owners : [evidence?.replicasOwner]).find(
    name => name !== undefined && isUnknownManager(name, tools),
  );
}

/** That, or else one that wrote the workload's own container, and so has a manifest for it. */
export function unknownManagerWriting(subject: Subject, tools: Toolbox) {
  const { managers, containers } = subject.workload;
  const main = containers.find(({ name }) => !isSidecar(name))?.name ?? '';
  const name =
    strangeOwner(subject, tools) ??
    managers.find(
      one => one.containers.includes(main) && isUnknownManager(one.name, tools),
    )?.name;
  return name === undefined ? undefined : asWriter(name);
}

/** Why a pause may not hold, whatever the tool in charge does. */
export function judgeUnknownManagers(
  subject: Subject,
  tools: Toolbox,
  tool: ToolDescriptor | undefined,
): (Judgement & { name?: string }) | undefined {
  const { workload, conflict, undoneBy } = subject;
  const { parent, field } = workload.way;
  const against = (name: string, reason: Reason) => ({
    ...doubt(reason),
    name,
    checklist: [
      {
        step: 'other-writer',
        done: false,
        text: `${name} leaves ${parent}.${field} alone`,
        action: `stop ${name} from setting ${parent}.${field}`,
      },
    ],
  });

  if (workload.controlledBy) {
    const { kind, name } = workload.controlledBy;
    return against(
      `${kind} ${name}`,
      fact('controlled', { kind, name, field }),
    );
  }
  const undoer =
    conflict && !tools.get(conflict.tool) ? conflict.tool : undefined;
  if (undoer === UNKNOWN_MANAGER) return doubt(fact('undone-unnamed'));
  if (undoer) return against(undoer, fact('undone-by', { manager: undoer }));

  const owner =
    strangeOwner(subject, tools) ??
    [undoneBy].find(
      name => name && name !== UNKNOWN_MANAGER && isUnknownManager(name, tools),
    );
  if (owner)
    return against(
      owner,
      fact('stranger-sets', { manager: owner, parent, field }),
    );
  if (tool) return undefined;
  if (workload.managers.length === 0) return doubt(withoutManagedFields(field));
  const writer = unknownManagerWriting(subject, tools);
  // Only a server-side apply shows what its manifest leaves out.
  const omits =
    writer &&
    lastApplyOf(workload, writer)?.applies &&
    ownershipOf(subject, writer).git === 'omits';
  return writer && !omits
    ? against(
        writer.name,
        fact('stranger-writes', { manager: writer.name, parent, field }),
      )
    : undefined;
}
