import { createService, untilPodsAreGone } from './services';
import { eventually } from './waiting';
import { createWorkload, ensureNamespace } from './workloads';

/** Levels that each call the next, in a namespace that is opted in. Only their arguments say so. */
export async function createApplication(
  sandbox,
  namespace,
  names,
  { startsInMs = 0, annotations = {}, services = {} } = {},
) {
  await ensureNamespace(sandbox, namespace, {
    labels: { 'napwake.dev/managed': 'true' },
    annotations: { 'napwake.dev/owner': 'shop-team', ...annotations },
  });
  const levels = [];
  for (const [at, name] of names.entries()) {
    const args = [
      `--starts-in-ms=${startsInMs}`,
      ...names.slice(at + 1, at + 2).map(next => `--calls=http://${next}`),
    ];
    const level = await createWorkload(sandbox, {
      name,
      namespace,
      replicas: 1,
      containers: [
        {
          name: 'main',
          image: 'chain',
          args,
          resources: { requests: { cpu: '100m' } },
        },
      ],
    });
    await createService(sandbox, level, services[name]);
    levels.push(level);
  }
  const port = await sandbox.expose({
    namespace,
    service: names[0],
    port: 'http',
  });
  const route = `/environments/sandbox/${namespace}`;
  return {
    levels,
    route,
    port,
    async putToSleep(backend) {
      await eventually(async () => {
        for (const level of levels)
          expect(
            (await level.read()).status.readyReplicas &&
              (await level.status()).phase,
          ).toMatch(/Running|Idle/);
      }, startsInMs + 30_000);
      const { body } = await backend.post(`${route}/pause`);
      expect(
        body.outcomes.filter(({ outcome }) => outcome === 'refused'),
      ).toEqual([]);
      for (const level of levels) await untilPodsAreGone(sandbox, level);
    },
  };
}
