import { constants } from 'node:http2';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { withConnection } from '../scale/floors';

// Every contender is measured from outside, in the same way.

const DEPLOYMENTS = '/apis/apps/v1/deployments';
const LONGEST_TURN_MS = 600_000;

/** Gives `work` a promise of the moment at which the last count is as `state` wants it. */
export const watchingCounts = (sandbox, services, state, work) =>
  withConnection(sandbox, async (send, watch) => {
    const left = new Map(
      services.map(one => [one.name, state === 'asleep' ? 0 : one.replicas]),
    );
    const { metadata } = await send('GET', `${DEPLOYMENTS}?limit=1`);
    let version = metadata.resourceVersion;
    let stream = await watch(DEPLOYMENTS, version);
    async function untilNoneIsLeft() {
      for await (const line of createInterface({ input: stream })) {
        // Parsing all of each object would take the contender's share of the cores.
        const [, name] = /"name":"([^"]+)"/.exec(line) ?? [];
        const [, replicas] = /"spec":{"replicas":(\d+)/.exec(line) ?? [];
        version = /"resourceVersion":"(\d+)"/.exec(line)?.[1] ?? version;
        if (left.get(name) === Number(replicas)) left.delete(name);
        if (left.size === 0) return performance.now();
      }
      // The API server ends a watch that falls behind.
      stream = await watch(DEPLOYMENTS, version);
      return untilNoneIsLeft();
    }
    const tooLate = sleep(LONGEST_TURN_MS, undefined, { ref: false }).then(() =>
      Promise.reject(new Error(`${left.size} are not ${state}.`)),
    );
    return work(Promise.race([untilNoneIsLeft(), tooLate])).finally(() =>
      stream.close(constants.NGHTTP2_CANCEL),
    );
  });

/** All writes that the API server has counted, apart from Leases, reviews and those that it told to come again. */
export async function writesSoFar({ api }) {
  return (await api.send('GET', '/metrics'))
    .split('\n')
    .filter(
      line =>
        line.startsWith('apiserver_request_total{') &&
        /verb="(POST|PUT|PATCH|APPLY|DELETE)"/.test(line) &&
        !/resource="(leases|\w+reviews)"|code="429"/.test(line),
    )
    .reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0);
}
