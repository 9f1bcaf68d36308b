import { formatDuration } from '../../model';
import {
  judgeByOwnership,
  leaveOutFix,
  mayRevert,
  Outlook,
  Refusal,
  reverts,
  revertsOnSync,
  ToolDescriptor,
} from '../../repository';
import { RESOURCE_SETS, ResourceSet } from './objects';
import { fact } from './reasons';

const OWNER_LABEL = 'resourceset.fluxcd.controlplane.io';

function ifGitSets({ name, isDisabled, interval }: ResourceSet): Outlook {
  if (isDisabled) return revertsOnSync(fact('resourceset.disabled', { name }));
  return interval
    ? reverts(
        fact('resourceset.applies-regularly', {
          name,
          interval: formatDuration(interval),
        }),
      )
    : revertsOnSync(fact('resourceset.applies', { name }));
}

function refuseTemplate(): never {
  throw new Refusal('templated', fact('resourceset.templated'));
}

export const resourceSet: ToolDescriptor = {
  id: 'resourceset',
  name: 'Flux Operator',
  managers: ['flux-operator'],
  objects: [RESOURCE_SETS],
  editors: { 'omit-replicas': refuseTemplate },
  recognise: ({ workload }) => `${OWNER_LABEL}/name` in workload.labels,
  judge(subject) {
    const { workload, index, cluster } = subject;
    const [namespace, name] = ['namespace', 'name'].map(
      part => workload.labels[`${OWNER_LABEL}/${part}`],
    );
    const [set] = index.find(RESOURCE_SETS, `${namespace}/${name}`, cluster);
    const owner = name
      ? `the ResourceSet ${namespace}/${name}`
      : 'its ResourceSet';
    const isWorking = set && !set.isDisabled && set.ready === 'True';
    return {
      ...judgeByOwnership(subject, resourceSet, {
        ifGitSets: set
          ? ifGitSets(set)
          : mayRevert(
              fact('resourceset.unseen', {
                owner,
                problem: index.whyMissing(RESOURCE_SETS, cluster),
              }),
            ),
        fixes: () => [
          leaveOutFix(
            workload,
            `The workload's template in ${owner}`,
            "The change reaches the copies for all of the ResourceSet's inputs.",
          ),
        ],
        correctsWithin: isWorking ? set.interval : undefined,
      }),
      deployedBy: set && {
        kind: RESOURCE_SETS.kind,
        cluster,
        namespace: set.namespace,
        name: set.name,
        syncStatus: set.isDisabled ? 'Disabled' : 'Active',
      },
    };
  },
};
