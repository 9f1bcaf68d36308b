import { RE2JS } from 're2js';
import { matchesSelector, parseSelector, StringMap } from '../../model';

/** RE2 is what Flux itself uses, and no pattern can make it run long. */
export function matchesWhole(
  pattern: string | undefined,
  text: string,
): boolean {
  if (!pattern || pattern === text) return true;
  if (/^[\w-]*$/.test(pattern) || pattern.length > 1024) return false;
  try {
    return RE2JS.compile(pattern).matches(text);
  } catch {
    return false;
  }
}

export function selectsMarks(
  text: string | undefined,
  marks: StringMap,
): boolean {
  if (!text) return true;
  const selector = parseSelector(text);
  return selector.ok && matchesSelector(selector.value, marks);
}

/** Kustomize and Flux read a target's name as a regular expression. */
export const exactly = (name: string) => name.replaceAll('.', '\\.');
