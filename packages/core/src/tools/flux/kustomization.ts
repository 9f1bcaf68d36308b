import {
  formatDuration,
  toYaml,
  withNotes,
  Workload,
  workloadKey,
} from '../../model';
import {
  effectsOfRemoval,
  Fix,
  holds,
  Judge,
  judgeByOwnership,
  Judgement,
  leaveOutFix,
  mayRevert,
  onlyAtCreation,
  Outlook,
  removalPatch,
  REPLICAS_LIST,
  reverts,
  revertsOnSync,
  Subject,
  ToolActivity,
} from '../../repository';
import {
  deployedBy,
  FLUX,
  Kustomization,
  KUSTOMIZATION_CRD,
  KUSTOMIZATIONS,
  pickOwner,
} from './objects';
import { fact, LATER_STEPS, SSA } from './reasons';
import {
  beforeRenaming,
  hasSwitch,
  ignoredPointerOf,
  ignoresReplicas,
  patchesRemoveReplicas,
  replicasIgnoreRule,
} from './targets';

const GROUP = 'kustomize.toolkit.fluxcd.io';
const MANAGER = 'kustomize-controller';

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
    REPLICAS_LIST,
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
    removesField: true,
    title: `Remove ${workload.way.field} with a patch`,
    where,
    yaml: change({
      patches: [
        ...(owner?.patches ?? []),
        removalPatch(beforeRenaming(workload, owner)),
      ],
    }),
    sideEffects: effectsOfRemoval(workload, LATER_STEPS),
  };
  const [crd] = index.find(
    KUSTOMIZATION_CRD,
    'kustomizations',
    owner?.cluster ?? cluster,
  );
  if (!crd?.hasIgnore && !owner?.ignore.length) return [leaveOut, patch];

  const ignore: Fix = {
    id: 'flux-ignore',
    title: `Tell Flux to ignore ${workload.way.field}`,
    where,
    yaml: change({
      ignore: [...(owner?.ignore ?? []), replicasIgnoreRule(workload)],
    }),
    sideEffects: [onlyAtCreation(workload)],
  };
  return [ignore, leaveOut, patch];
}

function ifGitSets(
  subject: Subject,
  owner: Kustomization | undefined,
): Outlook {
  const { namespace, name } = nameIn(subject);
  if (!owner) {
    return mayRevert(
      fact('flux.kustomization-unseen', {
        name: name && `${namespace}/${name}`,
        problem: subject.index.whyMissing(KUSTOMIZATIONS),
        field: subject.workload.way.field,
      }),
    );
  }
  if (owner.suspended) return revertsOnSync(fact('flux.suspended', { name }));
  const interval = owner.interval ? formatDuration(owner.interval) : '';
  return reverts(
    fact('flux.applies-regularly', {
      name,
      interval,
    }),
  );
}

/** Flux reads `IfNotPresent` from Git alone, and the other two from the cluster as well. */
function markThatStopsTheApply(workload: Workload): string | undefined {
  const isFromGit = workload.managers.some(
    ({ name, annotations }) => name === MANAGER && annotations.includes(SSA),
  );
  const marks: [key: string, value: string, counts: boolean][] = [
    [SSA, 'IfNotPresent', isFromGit],
    [SSA, 'Ignore', true],
    [`${GROUP}/reconcile`, 'disabled', true],
  ];
  const [key, value] =
    marks.find(mark => mark[2] && hasSwitch(workload, mark[0], mark[1])) ?? [];
  return key && `${key}: ${value}`;
}

const activityOf = (owner: Kustomization | undefined): ToolActivity => ({
  correctsWithin:
    owner?.suspended || owner?.failing ? undefined : owner?.interval,
  // Each run takes Ready through Unknown.
  ranAt: owner?.readySince,
  deployMark: owner?.appliedRevision,
});

function judgeUnder(
  subject: Subject,
  owner: Kustomization | undefined,
): Judgement {
  const { workload } = subject;
  const { parent, field } = workload.way;
  const mark = markThatStopsTheApply(workload);
  if (mark)
    return holds(
      workload,
      fact('flux.not-applied', { mark }),
      'Flux leaves the workload alone',
    );
  // Flux keeps owning a field that it ignores, so the rule is read before ownership.
  if (owner && ignoresReplicas(owner.ignore, workload)) {
    return holds(
      workload,
      fact('flux.ignores', {
        name: owner.name,
        pointer: ignoredPointerOf(workload),
        field,
      }),
      `The Kustomization ignores ${parent}.${field}`,
    );
  }

  const { verdict, reason } = ifGitSets(subject, owner);
  const notes = [
    hasSwitch(workload, SSA, 'IfNotPresent') && fact('flux.mark-by-hand'),
    owner &&
      patchesRemoveReplicas(owner.patches, workload) &&
      fact('flux.patch-unproven', { field }),
  ];
  return judgeByOwnership(subject, FLUX, {
    ifGitSets: {
      verdict,
      reason: notes.some(Boolean) ? withNotes(reason, ...notes) : reason,
    },
    fixes: () => fixes(subject, owner),
    ...activityOf(owner),
  });
}

export function kustomizationOf(subject: Subject) {
  const { namespace, name } = nameIn(subject);
  return pickOwner(
    subject.index.find(KUSTOMIZATIONS, `${namespace}/${name}`),
    subject.cluster,
  );
}

export const kustomizeController: Judge = {
  managers: [MANAGER],
  recognise: ({ workload }) => `${GROUP}/name` in workload.labels,
  judge(subject) {
    const [owner, { workload }] = [kustomizationOf(subject), subject];
    return {
      ...judgeUnder(subject, owner),
      activity: {
        ...activityOf(owner),
        keepsLiveCount: ignoresReplicas(owner?.ignore ?? [], workload),
        checksHealth:
          owner?.waitsForAll || owner?.checked.includes(workloadKey(workload)),
      },
      deployedBy: deployedBy('Kustomization', owner),
    };
  },
};
