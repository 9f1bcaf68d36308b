import { Workload } from '../../model';
import {
  DeployedBy,
  holds,
  judgeByOwnership,
  Judgement,
  leaveOutFix,
  mayRevert,
  Refusal,
  REPLICAS_LIST,
  reverts,
  Subject,
  ToolDescriptor,
} from '../../repository';
import { fact, MUTATION } from './reasons';

const MANAGER = 'configsync.gke.io';
const WRITER = { name: 'Config Sync', managers: [MANAGER] };

/** The id keeps out an object that only had its annotations copied. */
function isManaged({
  annotations,
  kind,
  ofKind,
  namespace,
  name,
}: Workload): boolean {
  const id = [ofKind.group, kind.toLowerCase(), namespace, name].join('_');
  return (
    annotations['configmanagement.gke.io/managed'] === 'enabled' &&
    annotations[`${MANAGER}/resource-id`] === id
  );
}

/** The annotation is `SCOPE` or `SCOPE_NAME`, where the scope is `:root` or a namespace. */
function syncOf({ workload, cluster }: Subject): DeployedBy | undefined {
  const [scope, name] =
    workload.annotations[`${MANAGER}/manager`]?.split('_') ?? [];
  if (!scope) return undefined;
  return scope === ':root'
    ? {
        kind: 'RootSync',
        cluster,
        namespace: 'config-management-system',
        name: name ?? 'root-sync',
      }
    : {
        kind: 'RepoSync',
        cluster,
        namespace: scope,
        name: name ?? 'repo-sync',
      };
}

function judgeManaged(subject: Subject): Judgement {
  const { workload } = subject;
  const ignores = workload.annotations[MUTATION] === 'ignore';
  // The remediator goes by the annotation in the cluster, and the applier by the one in Git.
  const isFromGit = workload.managers.some(
    ({ name, annotations }) =>
      name === MANAGER && annotations.includes(MUTATION),
  );
  if (ignores && isFromGit)
    return holds(
      workload,
      fact('config-sync.ignores'),
      'Config Sync leaves the workload alone',
    );
  const path = workload.annotations['configmanagement.gke.io/source-path'];
  return judgeByOwnership(subject, WRITER, {
    ifGitSets: ignores
      ? mayRevert(fact('config-sync.ignores-by-hand'))
      : reverts(fact('config-sync.corrects-drift')),
    fixes: () => [
      leaveOutFix(
        workload,
        `The workload's manifest in Git${path ? `, which Config Sync read as ${path}` : ''}`,
        REPLICAS_LIST,
        'The change reaches every cluster that syncs that folder.',
      ),
    ],
  });
}

function refuseShared(): never {
  throw new Refusal('shared', fact('config-sync.clusters-unseen'));
}

export const configSync: ToolDescriptor = {
  id: 'config-sync',
  ...WRITER,
  images: /(^|\/)config-management-release\//,
  bulkyAnnotations: [`${MANAGER}/declared-fields`],
  editors: { 'omit-replicas': refuseShared },
  recognise: ({ workload }) => isManaged(workload),
  judge: subject =>
    isManaged(subject.workload)
      ? { ...judgeManaged(subject), deployedBy: syncOf(subject) }
      : holds(
          subject.workload,
          fact('config-sync.abandoned'),
          'Config Sync leaves the workload alone',
        ),
};
