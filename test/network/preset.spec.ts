import { expect, test } from '@playwright/test';
import { startPrometheus } from '../harness/prometheus';
import { throughout } from '../harness/waiting';
import { startNetworkRig } from './rig';
import { ENTRY_POINTS, httpRoute, ingress, ingressRoute } from './traefik';

test('the preset traefik sees a first request through an Ingress, an IngressRoute and an HTTPRoute, and no probe', async () => {
  test.setTimeout(240_000);
  let prometheus;
  const rig = await startNetworkRig(undefined, async ({ plane }) => {
    prometheus = await startPrometheus(plane.folder, {
      target: `127.0.0.1:${ENTRY_POINTS.metrics}`,
    });
    return {
      interval: '500ms',
      longestGap: '1m',
      prometheus: [{ url: prometheus.url, preset: 'traefik' }],
    };
  });
  try {
    const settings = { 'napwake.dev/sleep-replicas': '1' };
    const [shop, cart, search] = [
      await rig.deploy('shop', { replicas: 2, settings, route: ingress }),
      await rig.deploy('shop-cart', {
        replicas: 2,
        settings,
        route: ingressRoute,
      }),
      await rig.deploy('search', { replicas: 2, settings, route: httpRoute }),
    ];
    const counts = async () => [
      await shop.replicas(),
      await cart.replicas(),
      await search.replicas(),
    ];
    for (const workload of [shop, cart, search]) {
      await rig.until('it is managed', () => workload.status());
      await workload.ask('pause');
      await rig.until('a probe is served', async () =>
        (await rig.fetch(workload, 'HEAD')).startsWith('200'),
      );
    }
    await expect.poll(counts).toEqual([1, 1, 1]);
    await throughout(
      async () => expect(await counts()).toEqual([1, 1, 1]),
      3000,
    );
    await rig.fetch(cart);
    await expect.poll(counts).toEqual([1, 2, 1]);
    await rig.fetch(shop);
    await expect.poll(counts).toEqual([2, 2, 1]);
    await rig.fetch(search);
    await expect.poll(counts).toEqual([2, 2, 2]);
    expect(JSON.stringify(await shop.status())).toContain(
      'requests through traefik',
    );
  } finally {
    await prometheus.stop();
    await rig.stop();
  }
});
