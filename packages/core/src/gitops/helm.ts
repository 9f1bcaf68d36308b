import { judgeByOwnership } from './judgement';
import { leaveOutFix } from './omitReplicas';
import { ownershipOf } from './ownership';
import { Tool } from './tool';

export const HELM_RELEASE_NAME = 'meta.helm.sh/release-name';

export const helm: Tool = {
  id: 'helm',
  managers: ['helm'],
  recognise: ({ workload }) => HELM_RELEASE_NAME in workload.annotations,
  judge(subject) {
    const release = subject.workload.annotations[HELM_RELEASE_NAME];
    const named = release ? `the release ${release}` : 'its release';
    return judgeByOwnership(
      ownershipOf(subject, 'helm'),
      {
        verdict: 'reverts-on-sync',
        reason: `A pause lasts until the next helm upgrade of ${named}, which wakes it.`,
      },
      () => [
        leaveOutFix(
          subject.workload,
          `Optional: the workload's template in the chart of ${named}`,
        ),
      ],
    );
  },
};
