import { formatDuration } from '../../text/duration';
import { toYaml } from '../../text/yaml';
import { Fix } from '../assessment';
import { holds, judgeByOwnership } from '../judgement';
import { leaveOutFix, removalPatch } from '../omitReplicas';
import { ownershipOf } from '../ownership';
import {
  DIP_TO_ONE,
  ONLY_AT_CREATION,
  REPLICAS_LIST,
  STARTS_AT_ONE,
} from '../sideEffects';
import { Judgement, Subject, Tool } from '../tool';
import { Located } from '../toolIndex';
import { deployedBy, pickOwner, readKustomization } from './objects';
import {
  hasSwitch,
  ignoresReplicas,
  patchesRemoveReplicas,
  replicasIgnoreRule,
} from './targets';

const GROUP = 'kustomize.toolkit.fluxcd.io';
const STOPS_THE_APPLY = [
  [`${GROUP}/ssa`, 'IfNotPresent'],
  [`${GROUP}/ssa`, 'Ignore'],
  [`${GROUP}/reconcile`, 'disabled'],
] as const;

type Kustomization = Located<ReturnType<typeof readKustomization>>;

function nameIn({ workload }: Subject) {
  return {
    name: workload.labels[`${GROUP}/name`] ?? '',
    namespace: workload.labels[`${GROUP}/namespace`] ?? 'flux-system',
  };
}

function fixes(subject: Subject, owner: Kustomization | undefined): Fix[] {
  const { workload, index, cluster } = subject;
  const metadata = nameIn(subject);
  const leaveOut = leaveOutFix(
    workload,
    `The workload's manifest in Git${owner?.path ? `, under ${owner.path}` : ''}`,
    [REPLICAS_LIST],
  );
  if (!metadata.name) return [leaveOut];

  const where = `The Kustomization ${metadata.namespace}/${metadata.name}${owner ? '' : ': add to the list if it has one'}`;
  const change = (spec: object) =>
    toYaml({
      apiVersion: owner?.apiVersion ?? `${GROUP}/v1`,
      kind: 'Kustomization',
      metadata,
      spec,
    });
  const patch: Fix = {
    id: 'flux-patch',
    title: 'Patch replicas out',
    where,
    yaml: change({
      patches: [...(owner?.patches ?? []), removalPatch(workload)],
    }),
    sideEffects: [DIP_TO_ONE, STARTS_AT_ONE],
  };
  const [crd] = index.find(
    'CustomResourceDefinition',
    'kustomizations',
    owner?.cluster ?? cluster,
  );
  if (!crd?.hasIgnore && !owner?.ignore.length) return [leaveOut, patch];

  const ignore: Fix = {
    id: 'flux-ignore',
    title: 'Ignore replicas',
    where,
    yaml: change({
      ignore: [...(owner?.ignore ?? []), replicasIgnoreRule(workload)],
    }),
    sideEffects: [ONLY_AT_CREATION],
  };
  return [ignore, leaveOut, patch];
}

function ifGitSets(
  subject: Subject,
  owner: Kustomization | undefined,
): Pick<Judgement, 'verdict' | 'reason'> {
  if (!owner) {
    const { namespace, name } = nameIn(subject);
    const which = name
      ? `The Kustomization ${namespace}/${name}`
      : 'Its Kustomization';
    return {
      verdict: 'unknown',
      reason: `${which} ${subject.index.whyMissing('Kustomization')}. Unless it ignores replicas, Flux will undo a pause.`,
    };
  }
  if (owner.suspended) {
    return {
      verdict: 'reverts-on-sync',
      reason: `Flux will undo a pause when the suspended Kustomization ${owner.name} is resumed.`,
    };
  }
  const when = owner.interval
    ? `every ${formatDuration(owner.interval)}`
    : 'at each interval';
  return {
    verdict: 'reverts',
    reason: `Flux will undo a pause: the Kustomization ${owner.name} applies Git ${when}.`,
  };
}

function judgeUnder(
  subject: Subject,
  owner: Kustomization | undefined,
): Judgement {
  const { workload } = subject;
  const stop = STOPS_THE_APPLY.find(([key, value]) =>
    hasSwitch(workload, key, value),
  );
  if (stop)
    return holds(
      `Flux does not apply this workload again: it has ${stop.join(': ')}.`,
      'Flux leaves the workload alone',
    );
  // Flux keeps owning a field that it ignores, so the rule is read before ownership.
  if (owner && ignoresReplicas(owner.ignore, workload)) {
    return holds(
      `The Kustomization ${owner.name} ignores /spec/replicas, so a pause holds.`,
      'The Kustomization ignores spec.replicas',
    );
  }
  const reconciling = owner !== undefined && !owner.suspended && !owner.failing;
  const ownership = ownershipOf(
    subject,
    'flux',
    reconciling ? owner.interval : undefined,
  );
  // While Flux still owns the field, the patch has not taken effect, whatever it says.
  const stillOwned = workload.managers.some(
    manager => manager.name === 'kustomize-controller' && manager.ownsReplicas,
  );
  if (
    owner &&
    !owner.failing &&
    !stillOwned &&
    patchesRemoveReplicas(owner.patches, workload)
  ) {
    return holds(
      `The Kustomization ${owner.name} patches replicas out, so a pause holds.`,
    );
  }
  return judgeByOwnership(ownership, ifGitSets(subject, owner), () =>
    fixes(subject, owner),
  );
}

export const fluxKustomization: Tool = {
  id: 'flux',
  managers: ['kustomize-controller'],
  recognise: ({ workload }) => `${GROUP}/name` in workload.labels,
  judge(subject) {
    const { namespace, name } = nameIn(subject);
    const owner = pickOwner(
      subject.index.find('Kustomization', `${namespace}/${name}`),
      subject.cluster,
    );
    return {
      ...judgeUnder(subject, owner),
      deployedBy: deployedBy('Kustomization', owner),
    };
  },
};
