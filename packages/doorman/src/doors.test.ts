import { Doors } from './doors';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const PORT = 10_001;
const route = (service, fields = {}) => ({
  namespace: 'shop',
  service,
  family: 'IPv4',
  isRoute: true,
  mark: {},
  ports: [{ name: 'http', port: PORT }],
  ...fields,
});
const pods = (service, address, fields = {}) => ({
  namespace: 'shop',
  service,
  family: 'IPv4',
  isOfPods: true,
  ports: [
    { name: 'admin', port: 9000 },
    { name: 'http', port: 8080 },
  ],
  ready: [{ address }],
  ...fields,
});

function doorsWith(...slices) {
  const open = new Set();
  const doors = new Doors({
    linger: 1000,
    onOpen: port => open.add(port),
    onClose: port => open.delete(port),
  });
  slices.forEach(slice => doors.replace(undefined, slice));
  return { doors, open };
}

it("a port leads only to that port of its own Service's pods", () => {
  const { doors } = doorsWith(
    route('cart'),
    pods('cart', '10.0.0.1'),
    pods('billing', '10.0.0.2'),
    pods('cart', '10.0.0.3', { namespace: 'other' }),
    pods('cart', '10.0.0.4', { isOfPods: false }),
  );
  expect(doors.at(PORT).pods()).toEqual([{ address: '10.0.0.1', port: 8080 }]);
});

it('a port outside the range is not opened', () => {
  expect(
    doorsWith(route('cart', { ports: [{ name: 'http', port: 8080 }] })).open
      .size,
  ).toBe(0);
});

it.each([
  ['another Service', route('billing')],
  [
    'a copy in another namespace',
    route('cart', { namespace: 'copy', isCopy: true }),
  ],
  ['a slice without a mark', route('billing', { mark: undefined })],
  [
    'another port of the Service',
    route('cart', { ports: [{ name: 'admin', port: PORT }] }),
  ],
])(
  'a port that %s names too leads nowhere, until proxies have forgotten that',
  (_what, second) => {
    expect(doorsWith(second, route('cart')).doors.at(PORT)).toBeUndefined();
    const { doors } = doorsWith(route('cart'));
    const door = doors.at(PORT);
    doors.replace(undefined, second);
    expect([doors.at(PORT), door.isShared()]).toEqual([undefined, true]);
    doors.replace(second, undefined);
    expect(doors.at(PORT)).toBeUndefined();
    jest.advanceTimersByTime(1000);
    expect([doors.at(PORT), door.isShared()]).toEqual([door, false]);
  },
);

it('a restored route leads nowhere, until the controller has written its own', () => {
  const restored = route('cart', { isCopy: true });
  const { doors } = doorsWith(restored);
  expect(doors.at(PORT)).toBeUndefined();
  doors.replace(restored, undefined);
  doors.replace(undefined, route('cart'));
  jest.advanceTimersByTime(1000);
  expect(doors.at(PORT).service).toBe('cart');
});

it('a port lingers after its slice, and meanwhile passes to no other Service', () => {
  const first = route('cart');
  const { doors, open } = doorsWith(first);
  doors.replace(first, undefined);
  expect(doors.at(PORT).service).toBe('cart');
  const second = route('billing');
  doors.replace(undefined, second);
  expect(doors.at(PORT)).toBeUndefined();
  jest.advanceTimersByTime(1000);
  expect(doors.at(PORT).service).toBe('billing');
  doors.replace(second, undefined);
  jest.advanceTimersByTime(1000);
  expect(open.size).toBe(0);
});
