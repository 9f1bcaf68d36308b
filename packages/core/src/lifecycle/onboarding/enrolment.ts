import {
  Carriers,
  Fact,
  fact,
  findMarker,
  hasOptInLabel,
  isIgnored,
  isOptedOut,
  OtherScaler,
} from '../../model';
import { Toolbox } from '../../repository';
import { ManagedWorkload } from '../record/managedWorkload';
import { Claim } from './claim';
import { Consent, isOptedInByCluster, kubernetesIdOf } from './consent';
import { OwnPod, protectionOf } from './protections';

/** How far the catalog can be believed. */
export interface CatalogView {
  /** `settling` lasts a while after the first read, when a restarted catalog may still be filling. */
  state: 'unread' | 'settling' | 'settled';
  has(entityRef: string): boolean;
}

/** Whether Napwake looks after a workload. */
export type Enrolment =
  | {
      kind: 'managed';
      entities: string[];
      disputed: boolean;
      catalog: CatalogView['state'];
    }
  /** It was ours, and the catalog cannot yet say whether it still is. */
  | { kind: 'undecided' }
  | {
      kind: 'left-out';
      reason: 'NotOnboarded' | 'OptedOut' | 'Protected' | 'OtherScaler';
      why: Fact;
    };

export interface EnrolmentInput extends Carriers, Consent {
  resource?: ManagedWorkload;
  /** Those that are accepted. */
  claims: Claim[];
  /** All entities that select it. */
  selecting: Claim[];
  catalog: CatalogView;
  ownPod?: OwnPod;
  tools: Toolbox;
  otherScaler?: OtherScaler;
  /** What the API server needs it for. */
  duty?: Fact;
}

export function optOutOf(carriers: Carriers): Fact | undefined {
  const { workload, resource } = carriers;
  const ignoring = findMarker(carriers, isIgnored);
  if (ignoring)
    return ignoring.kind === 'workload'
      ? fact('ignored')
      : fact('ignored-by', { source: ignoring });
  // The workload's own label is an exception to what its entity or Namespace says of many.
  const source = findMarker(
    hasOptInLabel(workload) ? { workload, resource } : carriers,
    isOptedOut,
  );
  if (source?.kind === 'workload') return fact('opted-out');
  if (source?.kind === 'entity') return fact('entity-opted-out');
  return source && fact('opted-out-by', { source });
}

export function enrolmentOf(input: EnrolmentInput): Enrolment {
  const { workload, resource, claims, selecting, catalog } = input;

  const protection = protectionOf(workload, input);
  if (protection)
    return { kind: 'left-out', reason: 'Protected', why: protection };
  const optOut = optOutOf(input);
  if (optOut) return { kind: 'left-out', reason: 'OptedOut', why: optOut };

  if (input.otherScaler) {
    const { tool, through, handOver } = input.otherScaler;
    const why = fact('other-scaler', { tool, through, handOver });
    return { kind: 'left-out', reason: 'OtherScaler', why };
  }

  const awaited =
    catalog.state !== 'settled' &&
    resource?.status.entities?.some(ref => !catalog.has(ref));
  if (awaited) return { kind: 'undecided' };

  const isOptedIn =
    isOptedInByCluster(input) ||
    resource?.generated === false ||
    claims.some(claim => claim.managed);
  if (!isOptedIn) {
    const unheard = selecting.find(claim => claim.managed);
    const why = unheard
      ? fact('only-selected', { id: kubernetesIdOf(unheard) })
      : fact('not-onboarded');
    return { kind: 'left-out', reason: 'NotOnboarded', why };
  }
  const owners = new Set(claims.map(claim => claim.owners.toSorted().join()));
  return {
    kind: 'managed',
    entities: claims.map(claim => claim.ref),
    disputed: owners.size > 1,
    catalog: catalog.state,
  };
}
