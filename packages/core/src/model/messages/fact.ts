/**
 * A reason, given as a code and its values. A value may be another fact. Later releases may add codes and values.
 * @public
 */
export interface Fact {
  code: string;
  values: Record<string, unknown>;
}

/** A fact beside its sentence, for one that is shown at once and never stored. */
export interface Reason extends Fact {
  text: string;
}

export type Values<Key extends string> = Record<Key, unknown>;

/** The values that a sentence takes, as the arguments that follow its code. */
export type ValuesOf<Sentence> = Sentence extends (
  ...given: infer Given
) => string
  ? Given extends [infer First, ...unknown[]]
    ? [First]
    : []
  : never;

/** Makes the `fact` of a table of sentences. The compiler then finds a code without a sentence, and a missing value. */
export const catalogue =
  <Table extends Record<string, (values: never) => string>>(sentences: Table) =>
  <Code extends keyof Table & string>(
    code: Code,
    ...[values]: ValuesOf<Table[Code]>
  ): Reason => ({
    code,
    values: (values ?? {}) as Fact['values'],
    text: (sentences[code] as Table[string])(values as never),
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
