import { load } from 'js-yaml';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { stepsOf } from '../harness/manual';
import { root } from '../harness/root';
import { OBSERVED, outcomeOf } from './situations';

const read = file => readFileSync(path.join(root, file), 'utf8');
const table = load(read('test/lifecycle/states.yaml'));

describe.each(Object.keys(table))('%s', state => {
  it.each(Object.keys(OBSERVED))('with %s', observed =>
    expect(outcomeOf(state, observed)).toEqual(table[state][observed]),
  );
});

it('the table has every state that the switch has', () => {
  const cases = read('packages/core/src/lifecycle/reconcile/decide.ts').match(
    /(?<=case ')[\w-]+/g,
  );
  expect(Object.keys(table).sort()).toEqual(cases.sort());
});

describe('the manual', () => {
  const [diagram] = stepsOf('docs/states.md', 'States', 'mermaid');
  const drawn = [...diagram.matchAll(/(\w+) --> (\w+)/g)].map(([, ...ends]) =>
    ends.map(name => name.replaceAll('_', '-')),
  );
  const LASTING = [
    'unmanaged',
    'awake',
    'dry-run-asleep',
    'pausing',
    'asleep',
    'waking',
    'starting',
    'stopped',
  ];

  it('draws exactly the ways between the lasting states that the table has', () => {
    const ways = LASTING.flatMap(state =>
      Object.values(table[state]).flatMap(([way]) => {
        const stops = [state, ...way.split(' > ')].filter(name =>
          LASTING.includes(name),
        );
        return stops
          .slice(1)
          .flatMap((to, at) =>
            to === stops[at] ? [] : `${stops[at]} > ${to}`,
          );
      }),
    );
    expect(drawn.map(ends => ends.join(' > ')).sort()).toEqual(
      [...new Set(ways)].sort(),
    );
  });

  it('names every other state', () =>
    expect(
      Object.keys(table).filter(
        state =>
          !LASTING.includes(state) &&
          !read('docs/states.md').includes(`\`${state}\``),
      ),
    ).toEqual([]));
});
