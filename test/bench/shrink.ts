import { reportRunning } from '@napwake/sandbox';
import { setTimeout as sleep } from 'node:timers/promises';
import { startSurroundings } from '../harness/backendProcess/surroundings';
import { SHRINK, SHRUNK_FROM } from '../harness/pods';
import { inParallel, percentile, timeOf } from './measuring';
import { withConnection } from './scale/floors';
import {
  createService,
  MANAGED_WORKLOADS,
  servicesUpTo,
  setTimetable,
} from './scale/population';
import { startSubject } from './scale/subject';

const PODS_EACH = 4;
const POD = { apiVersion: 'v1', kind: 'Pod' };
const podNames = ({ name }) =>
  Array.from({ length: PODS_EACH }, (_, index) => `${name}-abc-0000${index}`);

async function createPods(api, services, prefix = '') {
  await inParallel(
    services.flatMap(one => podNames(one).map(name => [one, prefix + name])),
    async ([{ namespace, name: app, ref }, name]) => {
      const { template } = (await api.get(ref)).spec;
      const pod = await api.create({
        ...POD,
        metadata: {
          namespace,
          name,
          labels: {
            ...template.metadata.labels,
            app: prefix + app,
            'pod-template-hash': 'abc',
          },
          ownerReferences: [
            {
              apiVersion: 'apps/v1',
              kind: 'ReplicaSet',
              name: `${app}-abc`,
              uid: app,
              controller: true,
            },
          ],
        },
        spec: template.spec,
      });
      await reportRunning(api, pod);
    },
  );
}

/** Until the backend has nothing left to write, and every workload is in that phase. */
async function untilAll(backend, phase, count) {
  while (
    (await backend.metric('napwake_workloads', { phase })) !== count ||
    (await backend.metric('napwake_queue_depth')) > 0
  )
    await sleep(100);
}

async function expectCpu(api, isRight) {
  const wrong = (await api.list(POD)).find(
    ({ status, metadata }) =>
      !isRight(
        status.containerStatuses[0].resources.requests.cpu,
        metadata.annotations?.[SHRUNK_FROM],
      ),
  );
  if (wrong) throw new Error(`${wrong.metadata.name} is not as it should be.`);
}

/** For each pod its record, two resizes and the record's removal. For each workload four statuses and two Events. */
function bareWrites(sandbox, services, resources, full) {
  return withConnection(sandbox, async send => {
    function writesTo({ namespace, name }) {
      const base = `/api/v1/namespaces/${namespace}`;
      const eachPod = async write => {
        for (const pod of podNames({ name }))
          await write(`${base}/pods/${pod}`);
      };
      return {
        record: text =>
          eachPod(pod =>
            send('PATCH', pod, {
              metadata: { annotations: { [SHRUNK_FROM]: text } },
            }),
          ),
        resize: cpu =>
          eachPod(pod =>
            send(
              'PATCH',
              `${pod}/resize`,
              {
                spec: {
                  containers: [
                    { name: 'main', resources: { requests: { cpu } } },
                  ],
                },
              },
              'strategic-merge',
            ),
          ),
        async status(phase) {
          const known = resources.get(`deployment-${name}`);
          const path = `/apis/napwake.dev/v1alpha1/namespaces/${namespace}/managedworkloads/deployment-${name}/status`;
          resources.set(
            known.metadata.name,
            await send('PUT', path, {
              ...known,
              status: { ...known.status, phase },
            }),
          );
        },
        event: reason =>
          send('POST', `${base}/events`, {
            metadata: { generateName: name },
            involvedObject: { namespace, name },
            reason,
          }),
      };
    }
    await inParallel(services.map(writesTo), async write => {
      await write.record('{}');
      await write.status('Pausing');
      await write.resize('10m');
      await write.status('Paused');
      await write.event('Paused');
    });
    await inParallel(services.map(writesTo), async write => {
      await write.resize(full);
      await write.status('Resuming');
      await write.status('Running');
      await write.event('Woken');
      await write.record(null);
    });
  });
}

async function timeRoundTrip({ api }, backend, count) {
  const turn = (state, phase) =>
    timeOf(() =>
      setTimetable(api, state).then(() => untilAll(backend, phase, count)),
    );
  const down = await turn('asleep', 'Paused');
  await expectCpu(api, (cpu, record) => cpu === '10m' && record);
  const up = await turn('awake', 'Running');
  await expectCpu(api, (cpu, record) => cpu !== '10m' && !record);
  return down + up;
}

async function* measure(rig) {
  const { sandbox } = rig;
  const { api } = sandbox;
  const services = servicesUpTo(1000 / PODS_EACH).map(one => ({
    ...one,
    replicas: PODS_EACH,
  }));
  for (const name of new Set(services.map(({ namespace }) => namespace))) {
    const metadata = {
      name,
      labels: { 'napwake.dev/managed': 'true' },
      annotations: SHRINK,
    };
    await api.create({ apiVersion: 'v1', kind: 'Namespace', metadata });
    await api.create({
      apiVersion: 'v1',
      kind: 'ServiceAccount',
      metadata: { namespace: name, name: 'default' },
    });
  }
  await inParallel(services, one => createService(api, one));
  await createPods(api, services);
  const full = (await api.list(POD))[0].spec.containers[0].resources.requests
    .cpu;
  async function withBackend(work) {
    rig.backend = await startSubject(rig);
    await rig.backend.untilQuiet(services.length);
    return work(rig.backend).finally(() => rig.backend.stop());
  }

  const rounds = [];
  while (rounds.length < 3) {
    const time = await withBackend(backend =>
      timeRoundTrip(sandbox, backend, services.length),
    );
    const resources = new Map(
      (await api.list(MANAGED_WORKLOADS)).map(one => [one.metadata.name, one]),
    );
    rounds.push({
      time,
      floor: await timeOf(() => bareWrites(sandbox, services, resources, full)),
    });
  }
  const median = valueOf => percentile(rounds.map(valueOf), 0.5);
  yield {
    name: 'The bare writes to shrink and restore 1,000 pods',
    value: median(one => one.floor) / 1000,
    unit: 's',
  };
  yield {
    name: 'Shrink and restore 1,000 pods',
    value: median(one => one.time) / 1000,
    unit: 's',
  };
  yield {
    name: '  against the bare writes',
    value: median(one => one.time / one.floor),
    unit: 'times',
    below: 2,
  };

  const heap = () => withBackend(backend => backend.ask('heap'));
  const before = await heap();
  for (const prefix of ['a-', 'b-', 'c-', 'd-', 'e-'])
    await createPods(api, services, prefix);
  yield {
    name: 'Added heap for 5,000 pods that never shrink',
    value: ((await heap()) - before) / 2 ** 20,
    unit: 'MB',
    // The state of each is kept, and no more.
    below: 5,
  };
}

/** One backend process on PostgreSQL, against an API server without controllers. The kubelet is simulated. */
export async function* measureShrink() {
  const rig = await startSurroundings({
    controllers: false,
    values: { shrink: { enabled: true } },
  });
  try {
    yield* measure(rig);
  } finally {
    await rig.backend?.stop();
    await rig.remove();
  }
}
