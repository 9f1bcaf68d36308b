import { Workload } from '../../model';
import { Claim, claimsWorkload } from './claim';

/** Finds a workload's claims without trying every entity's selector. */
export class ClaimIndex {
  readonly #byLabel = new Map<string, Map<string | undefined, Claim[]>>();
  readonly #withoutRequiredLabel: Claim[] = [];

  constructor(claims: Iterable<Claim>) {
    for (const claim of claims) {
      const required = claim.scope?.selector.find(
        requirement => requirement.operator === 'in',
      );
      if (required?.operator === 'in') {
        const byValue = this.#byLabel.get(required.key) ?? new Map();
        this.#byLabel.set(required.key, byValue);
        for (const value of new Set(required.values))
          byValue.set(value, [...(byValue.get(value) ?? []), claim]);
      } else if (claim.scope) {
        this.#withoutRequiredLabel.push(claim);
      }
    }
  }

  claimsOn(cluster: string, workload: Workload): Claim[] {
    const candidates = [...this.#withoutRequiredLabel];
    for (const [key, byValue] of this.#byLabel)
      candidates.push(...(byValue.get(workload.labels[key]) ?? []));
    return candidates
      .filter(claim => claimsWorkload(claim, cluster, workload))
      .sort((a, b) => a.ref.localeCompare(b.ref));
  }
}
