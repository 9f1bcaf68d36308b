import { readService } from '@napwake/core';
import { DoormanPorts } from './doormanPorts';

it("no route gets a port at which another Service's callers may arrive", () => {
  const usual = new DoormanPorts().reserve('shop', 'cart', 'http');
  const { strayPorts } = readService({
    metadata: { name: 'other' },
    spec: {
      selector: { app: 'other' },
      ports: [
        { name: 'a', port: 80, targetPort: usual },
        { name: 'b', port: 81, targetPort: 'named' },
      ],
    },
  });
  const ports = new DoormanPorts();
  ports.avoid(strayPorts);
  expect(ports.reserve('shop', 'cart', 'http')).not.toBe(usual);
});

it('a port that a copy has named stays shared after the copy is gone, and both namespaces are told', () => {
  const told = new Set();
  const ports = new DoormanPorts(namespace => told.add(namespace));
  const port = ports.reserve('shop', 'cart', 'http');
  const route = {
    namespace: 'shop',
    service: 'cart',
    isRoute: true,
    ports: [{ name: 'http', port }],
  };
  ports.replace(undefined, route);
  ports.replace(route, { ...route });
  expect([ports.isShared(port), [...told]]).toEqual([false, []]);
  const copy = { ...route, namespace: 'copy' };
  ports.replace(undefined, copy);
  ports.replace(copy, undefined);
  expect([ports.isShared(port), [...told]]).toEqual([true, ['shop', 'copy']]);
  expect(ports.reserve('shop', 'cart', 'http')).not.toBe(port);
});
