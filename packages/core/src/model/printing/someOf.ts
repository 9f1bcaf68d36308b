const MOST_NAMED = 5;

/** "a, b, c, d, e and 3 more" */
export const someOf = (names: string[]) =>
  names.length > MOST_NAMED
    ? `${names.slice(0, MOST_NAMED).join(', ')} and ${names.length - MOST_NAMED} more`
    : names.join(', ');
