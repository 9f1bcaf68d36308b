export const SAVINGS_MESSAGES = {
  period: 'Period',
  periods: {
    '7d': 'The last 7 days',
    '30d': 'The last 30 days',
    'this-month': 'This month',
    'last-month': 'Last month',
    '12m': 'The last 12 months',
    custom: 'Other days',
  },
  from: 'First day',
  to: 'Last day',
  byDay: 'By day',
  chart: 'Savings by day. Grouped by day, the table has the same figures.',
  nothing: 'Nothing was freed in these days.',
  nothingPriced:
    'The chart needs the prices that Napwake cannot read just now.',
  method:
    'Requested CPU and memory times the hours asleep, by the days of {{zone}}. Freed capacity is money only when nodes go away.',
  noPrices: 'To see money, set napwake.prices in app-config.',
  unpriced:
    'Napwake cannot read the prices for {{clusters}} just now, so the costs here leave out the workloads there. It keeps trying, and an admin finds the cause in the log of the backend.',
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
  wouldHaveReserved: 'Would have been reserved',
  reserved: 'Was reserved',
  percent: 'Share saved',
  shareNote:
    'These three cover the managed workloads, for the time in which Napwake recorded what they reserve.',
} as const;
