/** One command line for a POSIX shell, in which every word stays one word. */
export function shellCommand(...words: string[]): string {
  return words
    .map(word =>
      /^[\w@%+=:,./-]+$/.test(word)
        ? word
        : `'${word.replaceAll("'", "'\\''")}'`,
    )
    .join(' ');
}
