import { substituted } from './substitution';

const VARIABLES = { PLACE: 'eu-west-1', EMPTY: '', COUNT: '3' };
const withNote = (note, annotations = {}) => ({
  kind: 'ConfigMap',
  metadata: { annotations },
  note,
});

it.each([
  ['in ${PLACE}', 'in eu-west-1'],
  ['${COUNT}', 3],
  ['$${PLACE} and $PLACE', '${PLACE} and $PLACE'],
  [
    '${GONE:=a} ${EMPTY:-b} ${PLACE:=c} ${GONE:=${PLACE}}',
    'a b eu-west-1 eu-west-1',
  ],
  ['${PLACE^} ${PLACE^^} ${#PLACE}', 'Eu-west-1 EU-WEST-1 9'],
  ['${PLACE:3} ${PLACE:0:2}', 'west-1 eu'],
  [
    'a${PLACE#*-} ${PLACE##*-} ${PLACE%-*} ${PLACE%%-*}',
    'awest-1 1 eu-west eu',
  ],
  [
    '${PLACE/-/_} ${PLACE//-/_} ${PLACE/#eu/us} ${PLACE/%1/2}',
    'eu_west-1 eu_west_1 us-west-1 eu-west-2',
  ],
  ['${GONE}', '${GONE}'],
])('%s becomes %s', (text, expected) => {
  expect(substituted(withNote(text), VARIABLES)).toEqual({
    value: withNote(expected),
    gaps: [],
  });
});

it('leaves an object alone that turns it off', () => {
  const object = withNote('${PLACE}', {
    'kustomize.toolkit.fluxcd.io/substitute': 'disabled',
  });
  expect(substituted(object, VARIABLES).value).toEqual(object);
});

it('a variable with no value is a gap only where a verdict may turn on it', () => {
  const gapsOf = spec =>
    substituted({ apiVersion: 'apps/v1', kind: 'Deployment', spec }, VARIABLES)
      .gaps.length;
  expect([
    gapsOf({ replicas: '${GONE}' }),
    gapsOf({ template: { note: '${GONE}' } }),
  ]).toEqual([1, 0]);
});
