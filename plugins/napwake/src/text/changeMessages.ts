/** Fixes in Git, and the pull requests that make them. */
export const CHANGE_MESSAGES = {
  napwakeCannotMake: 'Napwake cannot make this change for you',
  makeByHand: 'You can make it by hand:',
  change: 'the change',
  checkoutRepositoryMakes:
    'You can also run this in a checkout of the repository:',
  command: 'the command',
  openPullRequest: 'Open a pull request',
  showsDiffFirst: 'You see the exact diff before anything is opened.',
  checkingPermission: 'Napwake is checking whether you may open one.',
  readingRepository: 'Reading the repository',
  opened: 'The pull request is open:',
  alreadyOpen: 'A pull request with this change is already open:',
  hasChangeAlready:
    '{{repository}} already has this change. It takes effect once it is deployed.',
  downloadPatchApply:
    '{{reason}} You can download the patch instead, and apply it with git apply.',
  inRepository: 'The pull request makes this change in {{repository}}:',
  close: 'Close',
  downloadPatch: 'Download the patch',
  confirmOpen: 'Open the pull request',
  diff: 'The diff',
  pullRequest: 'A pull request',
  state: {
    open: '{{link}} was opened at {{time}}, and is waiting to be merged.',
    merged:
      '{{link}} was merged. Napwake has not yet seen it take effect in the cluster.',
    'in-place': '{{link}} was merged, and its change is in place.',
    reverted: '{{link}} was merged, but its change has since been reverted.',
    closed: '{{link}} was closed without being merged.',
    unknown:
      '{{link}} was opened at {{time}}. Napwake cannot tell whether it has been merged.',
  },
  confirmedByPause:
    'The fix is merged, but the cluster does not show whether it is deployed. It counts as fixed once a pause has lasted through a deploy, so pause the workload and then deploy it once.',
  mayReachOthers: 'Continue, even if it affects other environments',
  notChecked: 'What Napwake could not check',
  skipped: 'Workloads that this pull request does not fix',
  dropped: 'It dropped from {{from}} replicas to 1',
  droppedLine: 'A deploy took it from {{from}} replicas down to 1.',
  droppedWhy:
    'A deploy removed the replica count from its manifest, so Kubernetes fell back to its default of 1.',
  droppedAsleep:
    'It will wake with 1 replica. Wake it first, and then scale it back.',
  stopped_one: 'It last ran with {{count}} replica',
  stopped_other: 'It last ran with {{count}} replicas',
  stoppedWhy:
    'Something other than Napwake scaled it to zero, so Wake does not start it. If that was a mistake, you can scale it back.',
  scaleBack: 'Scale back to {{from}}',
  keepOne: 'Keep 1 replica',
} as const;
