import { setTimeout as sleep } from 'node:timers/promises';
import { RowIndex } from './rowIndex';
import { rowOf } from './rows';

jest.mock('./rows', () => ({
  rowOf: jest.fn((_cluster, { name, refs }) => ({
    name,
    claims: refs.map(ref => ({ ref })),
  })),
}));

async function indexOf(count) {
  const workloads = new Map();
  const cache = {
    workloads: {
      all: () => workloads.values(),
      get: ({ name }) => workloads.get(name),
    },
  };
  const index = new RowIndex(
    new Map([['one', { name: 'one', cache }]]),
    () => {},
  );
  /** Without `refs`, it is deleted. */
  function put(number, refs = undefined) {
    const ref = { namespace: 'shop', kind: 'Deployment', name: `w${number}` };
    if (refs) workloads.set(ref.name, { ...ref, refs });
    else workloads.delete(ref.name);
    index.workloadChanged({ cluster: 'one', ...ref });
  }
  for (let number = 0; number < count; number++) put(number, ['old']);
  await index.read();
  rowOf.mockClear();
  async function readOnce(test) {
    while (!test(await index.read())) await sleep(5);
    return index.read();
  }
  return { index, put, readOnce };
}

it('an entity is named for as long as it claims a row', async () => {
  const { index, put } = await indexOf(2);
  put(0, ['new', 'other']);
  expect((await index.read()).refs).toEqual(['old', 'new', 'other']);
  put(1);
  put(0, ['new']);
  expect((await index.read()).refs).toEqual(['new']);
});

it('many changes cost only their own rows', async () => {
  const { put, readOnce } = await indexOf(1000);
  for (let number = 0; number < 300; number++) put(number, ['new']);
  for (let number = 300; number < 400; number++) put(number);
  const { rows } = await readOnce(
    read => read.rows.length === 900 && read.refs.includes('new'),
  );
  expect(rows.filter(({ claims }) => claims[0].ref === 'new')).toHaveLength(
    300,
  );
  expect(rowOf).toHaveBeenCalledTimes(300);
});

it('more changes than there are rows lose none', async () => {
  const { put, readOnce } = await indexOf(10);
  for (let number = 10; number < 500; number++) put(number, ['new']);
  for (let number = 0; number < 10; number++) put(number);
  const { refs } = await readOnce(({ rows }) => rows.length === 490);
  expect(refs).toEqual(['new']);
});

it('rows that were prepared cost the next query nothing', async () => {
  const { index, put } = await indexOf(3);
  put(0, ['new']);
  index.invalidate();
  while (rowOf.mock.calls.length === 0)
    await sleep(5).then(() => index.prepare());
  rowOf.mockClear();
  expect((await index.read()).refs).toContain('new');
  expect(rowOf).not.toHaveBeenCalled();
});

it.each([200, 2000])(
  'of %d rows, the first query after a silence misses no change, however long that takes',
  async count => {
    const { index, put } = await indexOf(count);
    for (let number = 0; number < 2 * count; number++) put(number, ['new']);
    const { now } = Object.getPrototypeOf(performance);
    // A minute later, and each row takes long enough to end a slice.
    const clock = jest
      .spyOn(performance, 'now')
      .mockImplementation(
        () => now.call(performance) + 60_000 + 3 * rowOf.mock.calls.length,
      );
    const { rows, refs } = await index.read();
    clock.mockRestore();
    expect([rows.length, refs]).toEqual([2 * count, ['new']]);
  },
);
