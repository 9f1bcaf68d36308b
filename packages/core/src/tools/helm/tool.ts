import {
  judgeByOwnership,
  leaveOutFix,
  revertsOnSync,
  ToolDescriptor,
} from '../../repository';
import { fact } from './reasons';

export const HELM_RELEASE_NAME = 'meta.helm.sh/release-name';

export const helm: ToolDescriptor = {
  id: 'helm',
  name: 'Helm',
  // Helm writes under the name of its file.
  managers: [
    'helm',
    'helm.exe',
    'helm3',
    'helm4',
    'helm-v*',
    'helm-linux-*',
    'helm-darwin-*',
  ],
  isPassive: true,
  recognise: ({ workload }) => HELM_RELEASE_NAME in workload.annotations,
  judge(subject) {
    const release = subject.workload.annotations[HELM_RELEASE_NAME] ?? '';
    const named = release ? 'the release ' : 'its release';
    const where = `Optional: the workload's template in the chart of ${named}${release}`;
    return judgeByOwnership(subject, helm, {
      ifGitSets: revertsOnSync(fact('helm.upgrades', { release })),
      fixes: () => [leaveOutFix(subject.workload, where)],
    });
  },
};
