export const SAVINGS_MESSAGES = {
  period: 'Period',
  periods: {
    today: 'Today',
    '7d': 'The last 7 days',
    '30d': 'The last 30 days',
    'this-month': 'This month',
    'last-month': 'Last month',
    '12m': 'The last 12 months',
    custom: 'Custom dates',
  },
  from: 'First day',
  to: 'Last day',
  unfinishedDay: 'Type the day, the month and a four-digit year.',
  startsInFuture: 'The first day cannot be in the future.',
  startsAfterEnd: 'The first day cannot be after the last day.',
  byDay: 'Savings by day',
  daysIn: 'Days start and end in your time zone, {{zone}}.',
  best: 'Most saved in one day: {{amount}}',
  bestWithDryRun:
    'Most saved in one day, counting what dry-run would save: {{amount}}',
  worst:
    'Bars below the line are savings lost to GitOps conflicts. Most lost in one day: {{amount}}',
  chart:
    'A chart of savings by day. For the same figures as a table, group the breakdown by day.',
  nothing: 'Napwake recorded no savings in this period.',
  nothingPriced:
    'There is no chart, because Napwake cannot read the prices just now.',
  hours: {
    freed: 'Workloads slept for {{hours}} hours in all',
    dryRun: 'Workloads would have slept for {{hours}} hours',
    conflicts: 'Workloads ran unused for {{hours}} hours',
  },
  method:
    'Sleeping freed {{coreHours}} core-hours of CPU and {{gibHours}} GiB-hours of memory.',
  prices:
    'They are priced at {{core}} for a core-hour and {{gib}} for a GiB-hour.',
  onlyWhenNodesGo:
    'Your bill goes down only when the freed capacity lets the cluster remove nodes.',
  countedUntilSilent:
    'These figures count {{clusters}} only up to the last time that it answered.',
  noPrices:
    'To show this as money, an admin can set napwake.prices in app-config.',
  unpriced:
    'Napwake cannot read the prices for {{clusters}} just now, so the costs here leave out the workloads there. It keeps trying, and an admin can find the cause in the log of the backend.',
  breakdown: 'Breakdown',
  groupBy: 'Group by',
  group: {
    workload: 'Workload',
    owner: 'Owner',
    namespace: 'Namespace',
    cluster: 'Cluster',
    month: 'Month',
    day: 'Day',
    label: 'Namespace label',
  },
  table: 'Savings by {{by}}',
  shown: '{{range}} of {{total}}',
  noOwner: 'No owner',
  labelKey: 'Name of the label',
  noLabel: 'Without that label',
  badLabelKey: 'Type only the name of a label, such as team.',
  hoursAsleep: 'Hours asleep',
  wouldHaveReserved: 'Requested if nothing had slept',
  reserved: 'Actually requested',
  percent: 'Share saved',
  shareNote:
    'The next three figures compare the CPU and memory that managed workloads requested with and without sleep. They leave out the time before Napwake began to record this, so they can cover less than the figures above.',
} as const;
