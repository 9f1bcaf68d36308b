import { Neighbour } from '../dependencies/neighbours';

const NAMES_SHOWN = 3;

export function namesOf(neighbours: Neighbour[]): string {
  const names = [...new Set(neighbours.map(({ name }) => name))].sort();
  return (
    names.slice(0, NAMES_SHOWN).join(', ') +
    (names.length > NAMES_SHOWN
      ? ` and ${names.length - NAMES_SHOWN} more`
      : '')
  );
}

/** The words before and after each place at which a message has `namesOf`. */
const NAME_LISTS =
  /(?<=(?:held awake by|needed by|wakes once) ).+?(?=\.(?: |$)| and \d+ more| (?:is|are) ready|$)/g;

export const withoutNeighbours = (
  message: string,
  names: string[],
  mask: string,
) =>
  message.replace(NAME_LISTS, list =>
    list
      .split(', ')
      .map(name => (names.includes(name) ? mask : name))
      .join(', '),
  );
