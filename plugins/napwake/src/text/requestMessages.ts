export const REQUEST_MESSAGES = {
  plan: {
    what: 'the preview of this request',
    pause_one: 'Pause {{count}} workload?',
    pause_other: 'Pause {{count}} workloads?',
    wake_one: 'Wake {{count}} workload?',
    wake_other: 'Wake {{count}} workloads?',
    stops: 'Stops',
    shrinks: 'Shrinks',
    lowers: 'Scales down',
    wakes: 'Wakes',
    waits: 'Waits to pause',
    leaves: 'Does not change',
    leavesRunning: 'Leaves running',
    neededBy:
      'Other workloads need what you are pausing, so it can sleep only together with them: {{names}}.',
    wakeToo: 'These dependencies wake too: {{names}}.',
    takeAlong_one: 'Pause that one too',
    takeAlong_other: 'Pause those {{count}} too',
    confirmLoss_one: 'Pause this workload anyway. I accept what is lost.',
    confirmLoss_other:
      'Pause these {{count}} workloads anyway. I accept what is lost.',
    keepsAwake: 'Keeps awake',
    notYet: 'Napwake is still working out what would happen.',
    nothing: 'This request would change nothing.',
    changed:
      'Things have changed since you opened this dialog, so the list below is out of date.',
    showNew: 'Update the list',
    frees: 'This frees {{resources}}.',
  },
  report: {
    pause_one: 'The workload that you asked to pause, as it is now',
    pause_other:
      'The {{count}} workloads that you asked to pause, as they are now',
    wake_one: 'The workload that you asked to wake, as it is now',
    wake_other:
      'The {{count}} workloads that you asked to wake, as they are now',
    noAnswer: 'Napwake cannot tell whether your request went through',
  },
  outcome: {
    refused: 'Left as it was',
    pending: 'No answer yet',
    undone: 'Undone by {{toolName}}',
  },
  nothingTo: {
    pause: 'Nothing is awake.',
    wake: 'Nothing is asleep.',
    'keep-awake': 'Napwake does not pause any of these workloads.',
  },
  requests: {
    until: 'Wake it again at',
    untilNote:
      'Optional. Without a time, it sleeps until something wakes it. Your time zone is {{zone}}.',
    untilChosen: 'It will wake on {{time}}.',
    untilTooFar: 'Choose a time within the next 365 days.',
    untilMustBeAhead:
      'Enter a complete date and time in the future, or leave this empty.',
    underWay: {
      pause_one: 'Pausing {{count}} workload…',
      pause_other: 'Pausing {{count}} workloads…',
      wake_one: 'Waking {{count}} workload…',
      wake_other: 'Waking {{count}} workloads…',
      keep: 'Asking to keep it awake…',
    },
    slow: 'There is no answer yet. The cluster may be slow or unreachable.',
    keepAwakeFor: 'Keep awake for…',
  },
  keepAwake: {
    line: 'Kept awake by {{by}} until {{time}}, which is {{rest}}.',
    nameless: 'an unnamed caller',
    shorten: 'Shorten to…',
    end: 'End it',
    endAll: 'End all',
    endMine: 'End mine',
    notYours:
      'Only the person who asked for this, an owner or an admin can shorten or end it.',
    endsSoon: 'It already ends within the hour.',
    tooLong: "Longer than Napwake's admins allow",
    longest: '{{time}} (the longest allowed)',
  },
  intent: {
    wakeTime:
      'An earlier pause had a wake time, which still applies: if it falls asleep again, it wakes {{time}}.',
    pausesInUse_one: 'It was used during {{count}} of those pauses.',
    pausesInUse_other: 'It was used during {{count}} of those pauses.',
  },
  wokenBy: {
    service: 'A request to Service {{service}}',
    request: 'A wake request',
    'let-go': 'Napwake, when it stopped managing it',
    restore: 'kubectl napwake restore',
    hours: 'The start of its awake hours',
    deploy: 'A deploy',
    activity: 'New activity',
    dependent: 'A workload that needs it',
    settings: 'A change of settings',
    forecast: 'Expected use',
    'pause-ended': 'The wake time of its pause',
    freeze: 'A freeze window, in which nothing is paused',
    sync: 'A sync of its GitOps tool',
    maintenance: 'Its operator, for a backup, restore or upgrade',
  },
} as const;
