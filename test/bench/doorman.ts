import { endpointsOf } from '@napwake/sandbox';
import { readFileSync } from 'node:fs';
import { get } from 'node:https';
import { createInterface } from 'node:readline';
import { call, httpRequest, keepPodsFromStarting } from '../harness/services';
import { startNetworkRig, streamThroughPauses } from '../network/rig';
import { percentile } from './measuring';

const HELD = 2000;
const WAKES = 100;
const ROUNDS = 50;

/** Notes when a watch of our own first shows `test` to hold, after each `reset`. */
function watchFor({ plane, napwakeToken }, route, test) {
  const seen = { at: undefined };
  const options = {
    ca: readFileSync(plane.caFile),
    headers: { authorization: `Bearer ${napwakeToken}` },
  };
  get(`${plane.server}${route}&watch=true`, options, input =>
    createInterface({ input })
      .on('error', () => {})
      .on(
        'line',
        line =>
          test(JSON.parse(line).object) && (seen.at ??= performance.now()),
      ),
  ).on('error', () => {});
  return seen;
}

async function doorOf(rig, { namespace, name }) {
  const [{ address, port }] = await endpointsOf(rig.sandbox.api, {
    namespace,
    service: name,
    port: 'http',
  });
  return { host: address, port };
}

async function* holdMany(rig) {
  const workload = await rig.deploy('crowd');
  await rig.putToSleep(workload);
  const door = await doorOf(rig, workload);
  const letPodsStart = await keepPodsFromStarting(rig.sandbox, workload);
  const callers = Array.from({ length: HELD }, () => call(door, httpRequest()));
  await Promise.all(callers.map(({ connected }) => connected()));
  await letPodsStart();
  const answers = await Promise.all(callers.map(({ answer }) => answer));
  const [{ pid }] = rig.doormen.values();
  const peak = /VmHWM:\s*(\d+)/.exec(
    readFileSync(`/proc/${pid}/status`, 'utf8'),
  )[1];
  yield {
    name: '2,000 connections through one wake: lost',
    value: answers.filter(answer => !answer.includes('served by')).length,
    unit: '',
    below: 0,
  };
  yield {
    name: '  wakes',
    value: (await workload.events('Woken')).length,
    unit: '',
    below: 2,
  };
  yield {
    name: "  the doorman's peak memory",
    value: peak / 1024,
    unit: 'MB',
    below: 150,
  };
}

async function* timeWakes(rig) {
  const workload = await rig.deploy('single');
  const scaled = watchFor(
    rig.sandbox,
    '/apis/apps/v1/deployments?fieldSelector=metadata.name=single',
    ({ spec }) => spec.replicas > 0,
  );
  const ready = watchFor(
    rig.sandbox,
    '/apis/discovery.k8s.io/v1/endpointslices?labelSelector=kubernetes.io/service-name=single,endpointslice.kubernetes.io/managed-by!=napwake.dev',
    ({ endpoints }) => endpoints?.some(({ conditions }) => conditions.ready),
  );
  const [toScale, toForward] = [[], []];
  while (toScale.length < WAKES) {
    await rig.putToSleep(workload);
    const door = await doorOf(rig, workload);
    scaled.at = ready.at = undefined;
    const began = performance.now();
    if (!(await call(door, httpRequest()).answer).includes('served by'))
      throw new Error('A request failed.');
    await rig.until('the watches have told', () => scaled.at && ready.at);
    toScale.push(scaled.at - began);
    toForward.push(rig.arrivals.at(-1) - ready.at);
  }
  yield {
    name: `From the first byte to the scale-up, p99 of ${WAKES}`,
    value: percentile(toScale, 0.99),
    unit: 'ms',
    below: 250,
  };
  yield {
    name: 'From a ready endpoint to the first forwarded byte, p99',
    value: percentile(toForward, 0.99),
    unit: 'ms',
    below: 50,
  };
}

export async function* measureDoorman() {
  const rig = await startNetworkRig();
  try {
    yield* holdMany(rig);
    yield* timeWakes(rig);
    const { sent, failed } = await streamThroughPauses(
      rig,
      await rig.deploy('stream'),
      ROUNDS,
    );
    yield {
      name: `Failed of ${sent} requests through Traefik, in ${ROUNDS} pauses and wakes`,
      value: failed.length,
      unit: '',
      below: 0,
    };
  } finally {
    await rig.stop();
  }
}
