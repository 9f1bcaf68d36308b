import { Store } from './store';

const object = (name, version, value = 'ok') => ({
  metadata: { name, resourceVersion: String(version) },
  value,
});

async function storeWith(...objects) {
  const onBadObject = jest.fn();
  const read = ({ value }) => value || JSON.parse('not JSON');
  const store = new Store({ read, onChange: () => {}, onBadObject });
  const replacement = store.startReplacing();
  await replacement.add(objects);
  await replacement.finish('8');
  return { store, onBadObject };
}

it('a late watch event does not undo the reply to our own write', async () => {
  const { store } = await storeWith(object('a', 8));
  store.remember(object('a', 10, 'written'));
  store.applyEvent('MODIFIED', object('a', 9, 'older'));
  expect(store.get({ name: 'a' })).toBe('written');
});

it('a late reply does not bring back what the watch has deleted', async () => {
  const { store } = await storeWith(object('a', 8));
  store.applyEvent('DELETED', object('a', 11));
  store.remember(object('a', 10));
  expect(store.get({ name: 'a' })).toBeUndefined();
});

it('has all objects as they are after each change', async () => {
  const { store } = await storeWith(object('a', 8));
  expect(store.all).toEqual(['ok']);
  store.remember(object('b', 9, 'written'));
  expect(store.all).toEqual(['ok', 'written']);
  store.applyEvent('DELETED', object('a', 10));
  expect(store.all).toEqual(['written']);
});

it('a list that never finishes changes nothing', async () => {
  const { store } = await storeWith(object('a', 7));
  await store.startReplacing().add([object('b', 9)]);
  expect([store.get({ name: 'a' }), store.get({ name: 'b' })]).toEqual([
    'ok',
    undefined,
  ]);
});

it('one bad object is reported, and the rest are kept', async () => {
  const { store, onBadObject } = await storeWith(
    object('bad', 6, ''),
    object('good', 7),
  );
  expect([...store.values()]).toEqual(['ok']);
  expect(onBadObject).toHaveBeenCalledWith(
    '/bad',
    expect.stringContaining('SyntaxError'),
  );
});
