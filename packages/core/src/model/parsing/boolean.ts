import { parsed, Parsed, unreadable } from './parsed';

const TRUE = ['true', 'yes', 'on', 'y', '1'];
const FALSE = ['false', 'no', 'off', 'n', '0'];

export function parseBoolean(text: string): Parsed<boolean> {
  const word = text.trim().toLowerCase();
  if (TRUE.includes(word)) return parsed(true);
  if (FALSE.includes(word)) return parsed(false);
  return unreadable('Use "true" or "false".');
}
