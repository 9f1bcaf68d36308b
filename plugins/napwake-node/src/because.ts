import { Fact, Reason } from '@napwake/core';

/**
 * Writes a module's reason once, as fact and as sentence. A part that is an object is a named value:
 * because('acme.syncs')`The app ${{ app }} syncs.` has the values `{ app }`.
 * @public
 */
export const because =
  (code: string) =>
  (
    words: TemplateStringsArray,
    ...parts: (string | Fact['values'])[]
  ): Reason => ({
    code,
    values: Object.assign(
      {},
      ...parts.filter(part => typeof part !== 'string'),
    ),
    text: String.raw(
      { raw: words },
      ...parts.map(part =>
        typeof part === 'string' ? part : Object.values(part)[0],
      ),
    ),
  });
