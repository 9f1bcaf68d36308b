import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../../harness/random';
import { createService, service } from './population';
import { sync } from './requests';

const CHANGES_PER_SECOND = 10;

/** Pauses, wakes, syncs, deploys, and workloads replaced by others with new names. Returns the heap after each minute. */
export async function churn({ api }, backend, services, minutes) {
  const random = seededRandom(1);
  let serial = 0;
  const ask =
    kind =>
    ({ resource }) =>
      api.patch(resource, {
        metadata: {
          annotations: { [`napwake.dev/${kind}-requested`]: String(++serial) },
        },
      });
  const deploy = ({ ref }) =>
    api.patch(ref, {
      spec: {
        template: { metadata: { annotations: { revision: String(++serial) } } },
      },
    });
  async function replace(old) {
    services[old.index] = service(old.index, `-${++serial}`);
    await api.delete(old.ref);
    await api.delete(old.resource);
    await createService(api, services[old.index]);
  }
  const changes = [
    ask('pause'),
    ask('pause'),
    ask('wake'),
    one => sync(api, one),
    deploy,
    replace,
  ];

  const heaps = [];
  while (heaps.length < minutes) {
    for (const end = Date.now() + 60_000; Date.now() < end;) {
      const change = random.pick(changes)(random.pick(services));
      // The ManagedWorkload of a new workload may not be there yet.
      await Promise.all([
        change.catch(error => error.status === 404 || Promise.reject(error)),
        sleep(1000 / CHANGES_PER_SECOND),
      ]);
    }
    heaps.push(await backend.ask('heap'));
  }
  return heaps;
}
