import fc from 'fast-check';
import { execFileSync } from 'node:child_process';
import { shellCommand } from './shell';

it('any text reaches the program as one word, unchanged', () => {
  const words = [
    "it's",
    '$(id)',
    '`id`',
    'a b',
    '',
    '"',
    '\n',
    '*',
    ...fc.sample(fc.string(), { seed: 1, numRuns: 200 }),
  ];
  const printed = execFileSync(
    'sh',
    ['-c', shellCommand('printf', '%s\\0', ...words)],
    { encoding: 'utf8' },
  );
  expect(printed.split('\0').slice(0, -1)).toEqual(words);
});
