import { Settings } from '../../model';
import { Claim } from './claim';

const PREFIX = 'owners:';

export const ownersRef = (owners: string[]) => PREFIX + owners.join();

/** `undefined` for the ref of an entity. */
export const ownersIn = (ref: string) =>
  ref.startsWith(PREFIX) ? ref.slice(PREFIX.length).split(',') : undefined;

/** Whose a workload is. Where no entity claims it, its setting `owner` takes the place of one, and the catalog has nothing of that ref. */
export function holdersOf(
  claims: Claim[],
  { values: { owner } }: Settings,
): Claim[] {
  return claims.length > 0 || owner.length === 0
    ? claims
    : [{ ref: ownersRef(owner), owners: owner, annotations: {}, problems: [] }];
}

export const entityRefsOf = (claims: { ref: string }[]) =>
  claims.map(({ ref }) => ref).filter(ref => !ownersIn(ref));
