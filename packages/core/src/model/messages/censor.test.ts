import { censored } from './censor';
import { fact, said } from './say';

const SECRETS = {
  entities: ['component:default/vault'],
  neighbours: ['awake', 'other/db'],
};
const shown = what => censored(what, SECRETS, 0);

it('a hidden neighbour goes from the fact and the sentence, and a word that equals its name stays', () =>
  expect(
    shown(
      said(fact('kept-by-dependents', { names: ['awake', 'web'], more: 0 }), 0),
    ),
  ).toEqual({
    message: 'kept awake because it is needed by (hidden), web',
    fact: {
      code: 'kept-by-dependents',
      values: { names: ['(hidden)', 'web'], more: 0 },
    },
  }));

it('a hidden entity goes from a fact inside a fact', () => {
  const why = fact('dry-run', {
    source: { kind: 'entity', name: 'component:default/vault' },
  });
  expect(
    JSON.stringify(shown(said(fact('stays-awake', { why }), 0))),
  ).not.toContain('vault');
});

it.each([
  ['It is needed by other/db, web.', 'It is needed by (hidden), web.'],
  ['It is needed by web, other/db.', 'It is needed by web, (hidden).'],
  [
    'The fix: https://portal.example.com/catalog/default/component/vault/napwake',
    'The fix: this tab',
  ],
])(
  'of a message that was stored without its fact, each word is checked: %s',
  (message, expected) =>
    expect(shown({ message })).toEqual({
      message: expected,
      fact: { code: 'text', values: { text: expected } },
    }),
);

it("a later release's fact falls back to its sentence", () =>
  expect(
    shown({
      message: 'It shrank.',
      fact: { code: 'shrunk', values: { names: ['other/db'] } },
    }),
  ).toEqual({
    message: 'It shrank.',
    fact: { code: 'text', values: { text: 'It shrank.' } },
  }));
