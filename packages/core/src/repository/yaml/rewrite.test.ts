import fc from 'fast-check';
import { stringify } from 'yaml';
import { parseYaml } from '../../model';
import { applyOperation, valueAt } from './operations';
import { rewrite } from './rewrite';
import { styleOf } from './style';

const set = (path, value) => ({ op: 'set', path: path.split('.'), value });
const append = (path, value) => ({
  op: 'append',
  path: path.split('.'),
  value,
});
const remove = path => ({ op: 'remove', path: path.split('.') });
const edit = (text, operation) => rewrite(text, operation, styleOf(text));

it.each([
  [
    'a:\n    b: 1 # one\n\n# next\nc: 2\n',
    set('a.d.e', 'on'),
    'a:\n    b: 1 # one\n    d:\n        e: "on"\n\n# next\nc: 2\n',
  ],
  ['a:\n- x\nb: 1', append('c', 'y'), 'a:\n- x\nb: 1\nc:\n- "y"'],
  ["a: 'x' # c\n", set('a', "it's"), "a: 'it''s' # c\n"],
  ['a: [x, z] # c\n', append('a', 'k: v'), 'a: [x, z, "k: v"] # c\n'],
  ['a: {} # c\r\nb: 1\r\n', set('a.k', 'v'), 'a: # c\r\n  k: v\r\nb: 1\r\n'],
  [
    'a: |\n  text\n\nb:\n  - k: |\n      text\n',
    append('b', { k: 1 }),
    'a: |\n  text\n\nb:\n  - k: |\n      text\n  - k: 1\n',
  ],
  ['- a: 1\n', set('0.b', 2), '- a: 1\n  b: 2\n'],
  [
    '{\n  "a": [\n    1\n  ]\n}\n',
    append('a', { b: 'c' }),
    '{\n  "a": [\n    1,\n    {"b":"c"}\n  ]\n}\n',
  ],
  ['s:\n  r: 3 # why\n  t: 1\n', remove('s.r'), 's:\n  # why\n  t: 1\n'],
  ['s: { r: 3, t: 1 }\n', remove('s.r'), 's: { t: 1 }\n'],
  ['x: &n 1\ny: *n\n', set('z', 2), 'x: &n 1\ny: *n\nz: 2\n'],
  ['x: &n [1]\ny: *n\n', append('x', 2), undefined],
  ['x: &n [1]\ny: *n\n', append('y', 2), undefined],
  ['x: &n { l: [1] }\ny: { <<: *n }\n', append('y.l', 2), undefined],
])('%j with %j', (before, operation, after) => {
  expect(edit(before, operation)).toBe(after);
});

it('any text stays text, in any style, and adding takes no character away', () => {
  const key = fc.constantFrom('a', 'b', 'x.y/z');
  const text = fc.oneof(
    fc.string(),
    fc.constantFrom(
      'true',
      'no',
      '1',
      'null',
      'a\nb\n',
      '*x',
      '- a',
      '# c',
      '{{ x }}',
    ),
  );
  const document = fc.dictionary(
    key,
    fc.dictionary(
      key,
      fc.array(fc.oneof(text, fc.dictionary(key, text)), { maxLength: 2 }),
      { minKeys: 1 },
    ),
    { minKeys: 1 },
  );
  const style = fc.record({
    indent: fc.constantFrom(2, 4),
    indentSeq: fc.boolean(),
    collectionStyle: fc.constantFrom('any', 'flow'),
  });
  fc.assert(
    fc.property(
      document,
      style,
      key,
      key,
      text,
      (value, options, first, second, added) => {
        const before = stringify(value, options);
        const operation = { op: 'append', path: [first, second], value: added };
        const after = edit(before, operation);
        expect(parseYaml(after).value).toEqual([
          applyOperation(value, operation),
        ]);
        // Only an empty list gives way.
        const kept = valueAt(value, operation.path)?.length === 0 ? '' : before;
        expect(
          [...after].reduce(
            (at, character) => at + Number(kept[at] === character),
            0,
          ),
        ).toBe(kept.length);
      },
    ),
    { seed: 3, numRuns: 400 },
  );
});
