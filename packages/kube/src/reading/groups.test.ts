import { Groups } from './groups';

it('gives each group once, even if its items are replaced meanwhile', () => {
  const groups = new Groups(({ key }) => key);
  const gone = { key: 'gone' };
  for (const item of [{ key: 'a' }, { key: 'b' }, gone])
    groups.replace(undefined, item);
  groups.replace(gone, undefined);

  const seen = [];
  for (const [item] of groups.values()) {
    if (seen.push(item.key) > 5) break;
    groups.replace(item, { ...item });
  }
  expect(seen).toEqual(['a', 'b']);
});
