import { Reason } from '../../model';
import { fact } from './reasons';
/**
 * Why a change cannot be made in a repository.
 * @public
 */
export type RefusalReason =
  | 'not-found'
  | 'ambiguous'
  | 'shared'
  | 'templated'
  | 'encrypted'
  | 'unreadable';

export interface Spot {
  path: string;
  line?: number;
}

const MOST_CANDIDATES = 20;

/** Thrown from anywhere inside `planEdits`, which returns it as a value. */
export class Refusal extends Error {
  readonly candidates: string[];

  constructor(
    readonly reason: RefusalReason,
    readonly why: Reason,
    spots: Spot[] = [],
  ) {
    super(why.text);
    this.candidates = [
      ...new Set(
        spots.map(({ path, line }) => (line ? `${path}:${line}` : path || '.')),
      ),
    ].slice(0, MOST_CANDIDATES);
  }
}

export const isNotFound = (error: unknown) =>
  error instanceof Refusal && error.reason === 'not-found';

/** The one candidate. Napwake never picks among several. */
export function theOnly<T extends Spot>(candidates: T[], what: string): T {
  const [only, rival] = candidates;
  if (rival)
    throw new Refusal(
      'ambiguous',
      fact('in-several-places', { what }),
      candidates,
    );
  if (!only) throw new Refusal('not-found', fact('not-here', { what }));
  return only;
}
