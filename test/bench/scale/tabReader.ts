import { parentPort, workerData } from 'node:worker_threads';
import { callerAt } from '../../harness/backendProcess/calls';
import { timeOf } from '../measuring';
import { readTab } from './requests';

/** Longer than one reading of the activity signals. */
const QUIET_MS = 70_000;

async function timeCalls({ port, services }) {
  const backend = { call: callerAt(port) };
  const times = [];
  for (const end = Date.now() + QUIET_MS; Date.now() < end;)
    times.push(await timeOf(() => readTab(backend, services, times.length)));
  return times;
}

timeCalls(workerData).then(times => parentPort.postMessage(times));
