/**
 * A reason, as a code and its values. A value may be another fact. Later releases may add codes and values.
 * @public
 */
export interface Fact {
  code: string;
  values: Record<string, unknown>;
}

/** A fact from outside the catalogue, with the sentence that its author gave it. */
export interface Reason extends Fact {
  text: string;
}

/**
 * Writes a reason once, as fact and as sentence. A part that is an object is a named value:
 * because('acme.syncs')`The app ${{ app }} syncs.` has the values `{ app }`.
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

export const factOf = ({ code, values }: Fact): Fact => ({ code, values });

/** The first decides. The others follow it in the text, and are its `notes`. */
export function withNotes(
  reason: Reason,
  ...given: (Reason | false | undefined)[]
): Reason {
  const notes = given.filter(note => typeof note === 'object');
  return {
    code: reason.code,
    values: { ...reason.values, notes: notes.map(factOf) },
    text: [reason, ...notes].map(({ text }) => text).join(' '),
  };
}
