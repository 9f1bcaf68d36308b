const MOST_NAMED = 5;

/** "a, b, c, d, e and 3 more" */
export const someOf = (names: string[]) =>
  names.length > MOST_NAMED
    ? `${names.slice(0, MOST_NAMED).join(', ')} and ${names.length - MOST_NAMED} more`
    : names.join(', ');

const MOST_SENTENCES = 2;

/** Sentences of one kind, of which a reader needs only the first few. */
export function someSentences(sentences: string[]): string {
  const all = [...new Set(sentences)];
  const more = all.length - MOST_SENTENCES;
  const shown = all.slice(0, MOST_SENTENCES).join(' ');
  return more > 0
    ? `${shown} There ${more === 1 ? 'is' : 'are'} ${more} more like this.`
    : shown;
}
