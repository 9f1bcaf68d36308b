import { Workload } from './workload';

/** A Rollout may have no pod template, and use a Deployment's. */
export const withTemplateOf = (
  borrower: Workload,
  lender: Workload,
): Workload => ({
  ...borrower,
  podLabels: lender.podLabels,
  podAnnotations: lender.podAnnotations,
  podSelector:
    borrower.podSelector.length > 0 ? borrower.podSelector : lender.podSelector,
  containers: lender.containers,
  mentions: lender.mentions,
  configMaps: lender.configMaps,
  unsavedData: lender.unsavedData,
  template: lender.template,
  stampedTemplate: lender.stampedTemplate,
});

export const asLenderTo = (
  lender: Workload,
  { kind, name }: Workload,
): Workload => ({ ...lender, lendsTo: { kind, name } });
