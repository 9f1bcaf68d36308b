import {
  hasOptInLabel,
  isLabelValue,
  KUBERNETES_ID,
  matchesGlob,
  Namespace,
  Workload,
} from '../../model';
import { Policy } from '../policies/policy';
import { Claim } from './claim';

/** What the cluster, and not the catalog, says of a workload. */
export interface Consent {
  workload: Workload;
  namespace?: Namespace;
  /** Those that select it. */
  policies: Policy[];
  /** `napwake.catalog.selectorsIn`. */
  selectorsIn?: string[];
}

export const isOptedInByCluster = ({
  workload,
  namespace,
  policies,
}: Consent) =>
  hasOptInLabel(workload) ||
  hasOptInLabel(namespace) ||
  policies.some(({ optIn }) => optIn);

const nameOf = ({ ref }: Claim) => ref.slice(ref.lastIndexOf('/') + 1);

/** The value of the label by which a workload points back at this entity. */
export function kubernetesIdOf(claim: Claim): string {
  const id = claim.annotations[KUBERNETES_ID]?.trim();
  return id && isLabelValue(id) ? id : nameOf(claim);
}

function pointsBackAt(claim: Claim, { labels }: Workload): boolean {
  const id = labels[KUBERNETES_ID];
  return id === kubernetesIdOf(claim) || id?.toLowerCase() === nameOf(claim);
}

/**
 * Of the entities that select a workload, those that may opt it in, own it and configure it. Anybody can register
 * a catalog file with any selector, so somebody with rights in the cluster must have agreed.
 */
export function acceptedClaims(claims: Claim[], consent: Consent): Claim[] {
  const { workload, selectorsIn = [] } = consent;
  const isOpen =
    selectorsIn.some(glob => matchesGlob(glob, workload.namespace)) ||
    isOptedInByCluster(consent);
  return isOpen
    ? claims
    : claims.filter(claim => pointsBackAt(claim, workload));
}
