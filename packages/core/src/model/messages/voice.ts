import { Fact } from './fact';

/** How a sentence says its parts to one reader. */
export interface Voice {
  say(fact: Fact): string;
  /** With the date too when it is far from now, or from `reference`. */
  time(iso: string, reference?: string): string;
}

export type Sentences = Record<string, (values: never, voice: Voice) => string>;
export type Texts<Key extends string> = Record<Key, string>;
export type Why = { why: Fact };

/** Other workloads. A reader may have to be kept from these names, so no other value holds any. */
export type Names = { names: string[]; more: number };

const NAMES_SHOWN = 3;

export function namesOf(neighbours: { name: string }[]): Names {
  const all = [...new Set(neighbours.map(({ name }) => name))].sort();
  const names = all.slice(0, NAMES_SHOWN);
  return { names, more: all.length - names.length };
}

export const listed = ({ names, more }: Names) =>
  names.join(', ') + (more > 0 ? ` and ${more} more` : '');

export const counted = (count: number, noun: string) =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;
