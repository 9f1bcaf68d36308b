/** Apart from the other words, so that the portal's first load carries only these. */
export const VIEW_TITLES = {
  workloads: 'Workloads',
  environments: 'Environments',
  fixes: 'Fixes',
  savings: 'Savings',
  policies: 'Policies',
  clusters: 'Clusters',
} as const;

export type ViewId = keyof typeof VIEW_TITLES;
