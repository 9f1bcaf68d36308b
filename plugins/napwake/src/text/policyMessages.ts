export const POLICY_MESSAGES = {
  editIn: 'Edit the policy {{name}} in {{cluster}}',
  save: 'Save',
  name: 'Name',
  needsName: 'Give the policy a name.',
  badName:
    'Use only lower-case letters, digits and hyphens, as in office-hours. Start and end with a letter or a digit.',
  nameTaken: 'Another policy in this cluster already has this name.',
  correct: 'Correct this before you save: {{fields}}.',
  checking: 'Napwake is still working out what this policy would change.',
  savedBy: 'It was last saved in the portal by {{by}}.',
  deleted: 'The policy {{name}} has been deleted.',
  undo: 'Undo',
  views: 'Ways to edit the policy',
  view: { form: 'Form', yaml: 'YAML', git: 'Copy for Git' },
  yaml: 'Policy as YAML',
  yamlNote:
    'Enter a whole SleepPolicy manifest, or only its spec. Comments are not saved.',
  forGit: '{{name}} for Git',
  gitNote:
    'To keep this policy in Git, commit this manifest where your GitOps tool applies it. Once it is applied, it replaces a policy of the same name that was saved here, and can be changed only in Git.',
  unreadableYaml: 'This is not valid YAML: {{problem}}',
  notAPolicy: 'This is valid YAML, but not a valid policy: {{problem}}',
  severalDocuments:
    'There is more after a --- line. Save one policy at a time.',
  otherKind: 'This manifest is a {{kind}}, not a SleepPolicy.',
  otherName: 'A policy cannot be renamed. Set metadata.name back to {{name}}.',
  besideSpec: '{{key}} is outside spec. Move it under spec.',
  selector: 'Which workloads it applies to',
  namespaces: 'Namespaces',
  allNamespaces: 'All',
  namespaceLabels: 'Namespace labels',
  matchLabels: 'Workload labels',
  matchExpressions: 'Conditions on workload labels',
  priority: 'Priority',
  optIn: 'Opt these workloads in to Napwake',
  hoursAsText:
    'Days, times and a time zone, such as Mon-Fri 08:00-19:00, Sat 10:00-14:00 Europe/Berlin.',
  days: 'Days',
  noDays: 'No day is ticked, so this policy sets no awake hours.',
  awakeFrom: 'Awake from',
  awakeTo: 'Awake until',
  needsTime: 'Enter the hour and the minutes.',
  zone: 'Time zone',
  way: 'When and how workloads sleep',
  notSet: 'Not set',
  onlyInYaml: 'This policy also has {{names}}, which you can edit under YAML.',
  setting: {
    'awake-hours': 'Awake hours',
    'days-off': 'Days off',
    'off-hours': 'Outside awake hours',
    'sleep-mode': 'How to pause',
    'sleep-replicas': 'Replicas while asleep',
    'idle-after': 'Pause when idle for',
    'dry-run': 'Dry-run',
  },
  value: {
    scale: 'Scale down',
    shrink: 'Shrink the running pods',
    auto: 'Scale down, or shrink if GitOps would undo that',
    idle: 'Pause once idle',
    sleep: 'Pause as soon as the hours end',
    true: 'On: only report what would be paused',
    false: 'Off: really pause workloads',
  },
  hint: {
    name: 'Lower-case letters, digits and hyphens, such as office-hours.',
    cluster: 'The policy is stored in this cluster, and applies only there.',
    namespaces:
      'Names with commas between them, such as shop, *-staging. A * stands for any text. Leave this empty for all namespaces.',
    namespaceLabels:
      'The namespace must have all of these labels, such as team=shop.',
    matchLabels:
      'The workload must have all of these labels, such as tier=web. To exclude a label, use matchExpressions under YAML.',
    priority:
      'If several policies match a workload, it gets its settings only from the one with the highest number.',
    optIn:
      'Without this, the policy applies only to workloads that Napwake already manages. It never opts in a workload that has opted out or is protected.',
    'awake-hours':
      'Napwake wakes the workloads when these hours start, and keeps them awake until they end.',
    from: 'The workloads wake at this time.',
    to: 'A time before the start means the next day.',
    zone: 'A name such as Europe/Berlin.',
    'days-off':
      "Awake hours do not apply on these days. Give a country's code for its public holidays (DE), a yearly date (12-25) or a range (2030-12-24..2031-01-02).",
    'off-hours':
      'By default, a workload that is still in use when the hours end stays awake until it is idle.',
    'idle-after':
      'How long a workload must be unused, such as 30m or 2h. The default is 1h. With auto, Napwake learns the time from past use. With never, only people pause it.',
    'dry-run':
      'In dry-run, Napwake reports what it would pause, and changes nothing.',
    'sleep-mode':
      'Scaling down, the default, stops pods. Shrinking keeps them running, with less CPU reserved.',
    'sleep-replicas':
      'How many replicas keep running after scaling down. The default is 0.',
  },
  freezes: 'Freeze windows',
  freeze: {
    note: 'A freeze window is a time in which Napwake pauses nothing, such as a release night. It wakes the workloads that it paused automatically, but not those that a person paused. Times are in {{zone}}.',
    name: 'Freeze window {{number}}',
    from: 'From',
    until: 'Until',
    weekly: 'Each week',
    reason: 'Reason',
    hint: {
      from: 'Pausing stops at this time.',
      until: 'Pausing resumes at this time.',
      weekly: 'Such as Fri 16:00-24:00 Europe/Berlin.',
      reason: 'Optional. Owners see this text.',
    },
    unfinished: 'Enter a complete date and time.',
    remove: 'Remove',
    add: 'Add a one-time freeze',
    addWeekly: 'Add a weekly freeze',
  },
  preview: 'Preview',
  wins: ' (the policy {{winner}} comes first)',
  change_one: 'Settings change for {{count}} workload:',
  change_other: 'Settings change for {{count}} workloads:',
  noChange: "Saving will not change any workload's settings.",
  nothingAtOnce: 'No workload will wake or sleep when you save.',
  wakeAtOnce: 'These workloads will wake as soon as you save',
  sleepAtOnce: 'These workloads will be paused as soon as you save',
  wakes_one:
    'Saving wakes {{count}} workload at once. It is listed below the form.',
  wakes_other:
    'Saving wakes {{count}} workloads at once. They are listed below the form.',
  sleeps_one:
    'Saving pauses {{count}} workload at once. It is listed below the form.',
  sleeps_other:
    'Saving pauses {{count}} workloads at once. They are listed below the form.',
  unseen_one:
    '{{count}} workload that you are not allowed to see will wake or sleep at once.',
  unseen_other:
    '{{count}} workloads that you are not allowed to see will wake or sleep at once.',
  optsIn_one: 'Napwake will begin to manage {{count}} workload.',
  optsIn_other: 'Napwake will begin to manage {{count}} workloads.',
  letsGo_one: 'Napwake will no longer manage {{count}} workload.',
  letsGo_other: 'Napwake will no longer manage {{count}} workloads.',
  weeksNote:
    'The bars show when awake hours or a freeze window keep the workloads awake in the coming week, in {{zone}}.',
  sameWeek:
    'Their awake hours and freeze windows in the coming week stay the same.',
  withFreeze: ' (freeze window)',
  noHours: 'Not kept awake',
  before: 'Before',
  after: 'After',
  matchesAll: 'This policy matches every managed workload in the cluster.',
  matchesNone:
    'This policy matches no workload that Napwake manages and is allowed to change.',
  takesAway:
    'Workloads will lose these settings of the policy {{policy}}: {{names}}. A workload gets its settings from only one policy, so repeat them here to keep them.',
  pastFreeze: 'Freeze window {{number}} is already over.',
  deletedMeanwhile: 'This policy has been deleted since you opened it',
  createAgain: 'Keep my version as a new policy',
  changedMeanwhile:
    'This policy has been changed by {{by}} since you opened it',
  somebody: 'somebody',
  diffLegend:
    'Lines marked − are only in their version, and lines marked + are only in yours.',
  sameVersions: 'Their version and yours now say the same.',
  howToMerge:
    'To keep both changes, add theirs to your version below, and then press Keep my version.',
  keepMine: 'Keep my version',
  takeTheirs: 'Use their version',
  settleFirst:
    'Somebody has changed or deleted this policy since you opened it. Before you save, choose at the top of this dialog which version to keep.',
  discardQuestion: 'Discard your changes?',
  discardConsequence: 'Your changes to this policy have not been saved.',
  discard: 'Discard',
} as const;
