import { startBackend } from './backend';
import { startFaultProxy } from './faultProxy';
import { eventually, throughout } from './waiting';

/** Lets `count` writes through, loses the last one's reply, and then lets nothing through: to the cluster, that is a kill. */
export async function killAfter(
  sandbox,
  options,
  { count, prepare, request, describeWrite },
) {
  const proxy = await startFaultProxy(sandbox);
  const backend = await startBackend(sandbox, {
    ...options,
    kubeconfig: proxy.kubeconfig,
  });
  const workload = await prepare(backend);
  await throughout(() => {}, 300);
  const landed = [];
  let dead = false;
  proxy.intercept = seen => {
    if (dead) return 'drop';
    if (!seen.isWrite) return undefined;
    // Neither begins a pause or a wake, so they tell of something that came before.
    if (landed.length === 0 && /\/(status|events)\b/.test(seen.url))
      return undefined;
    if (landed.length < count) landed.push(describeWrite(seen));
    dead = landed.length === count;
    if (!dead) return undefined;
    return count === 0 ? 'drop' : 'drop-reply';
  };
  await workload.ask(request);
  await eventually(() => expect(dead).toBe(true));
  await backend.stop();
  proxy.close();
  return { workload, landed };
}
