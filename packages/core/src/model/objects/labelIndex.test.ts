import fc from 'fast-check';
import { LabelIndex } from './labelIndex';
import { matchesSelector, parseSelector } from './selector';

const labels = fc.dictionary(
  fc.constantFrom('app', 'tier'),
  fc.constantFrom('a', 'b', ''),
);
const selectors = fc.constantFrom(
  'app=a',
  'app=',
  'app in (a,b,a)',
  'app=a,tier=b',
  'app!=a',
  '!tier',
  'constructor=a',
);

it('finds what a scan of everything finds, through any changes', () => {
  const steps = fc.array(
    fc.tuple(fc.nat(5), fc.option(labels, { nil: undefined }), selectors),
  );
  fc.assert(
    fc.property(steps, changes => {
      const items = new Map();
      const index = new LabelIndex(
        () => items.values(),
        item => item.labels,
      );
      for (const [id, newLabels, text] of changes) {
        const before = items.get(id);
        if (newLabels) items.set(id, { id, labels: newLabels });
        else items.delete(id);
        index.replace(before, items.get(id));
        const selector = parseSelector(text).value;
        const idsOf = found => found.map(item => item.id).sort();
        expect(idsOf(index.matching(selector))).toEqual(
          idsOf(
            [...items.values()].filter(item =>
              matchesSelector(selector, item.labels),
            ),
          ),
        );
      }
    }),
    { seed: 1 },
  );
});
