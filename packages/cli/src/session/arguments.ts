import { Parsed } from '@napwake/core';
import { InvalidArgumentError } from 'commander';

// kubectl takes `-n=shop` too.
export const shortValue = (text: string) => text.replace(/^=/, '').trim();
export const collect = (text: string, earlier: string[] = []) => [
  ...earlier,
  shortValue(text),
];

export function valueOf<T>(result: Parsed<T>): T {
  if (!result.ok) throw new InvalidArgumentError(result.problem);
  return result.value;
}

export const oneOf = (choices: readonly string[]) => (text: string) => {
  const choice = shortValue(text).toLowerCase();
  return valueOf<string>(
    choices.includes(choice)
      ? { ok: true, value: choice }
      : { ok: false, problem: `Use one of: ${choices.join(', ')}.` },
  );
};

/** An unset shell variable must not turn into "all namespaces", or into one's own rights. */
export const notEmpty = (text: string) =>
  valueOf<string>(
    shortValue(text)
      ? { ok: true, value: shortValue(text) }
      : { ok: false, problem: 'It is empty.' },
  );

export const namespaceName = (text: string) => notEmpty(text).toLowerCase();
