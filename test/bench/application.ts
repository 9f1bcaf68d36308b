import assert from 'node:assert';
import { get } from 'node:http';
import { text } from 'node:stream/consumers';
import { startPortal } from '../harness/npmStart';
import { eventually, MINUTE } from '../harness/waiting';

const STARTS_IN_SECONDS = 20;
const CALLS = { web: 'api', api: 'orders', orders: 'stock', stock: undefined };
const ROUNDS = 3;

/** The sample market of `npm start`: the real doorman and controllers, on a simulated node. */
export async function* measureApplication() {
  const portal = await startPortal();
  const kubectl = command =>
    portal.shell(`kubectl -n market-staging ${command}`);
  const [, url] = /open (\S+) once "market"/.exec(portal.output);
  try {
    for (const [name, next] of Object.entries(CALLS)) {
      const args = [
        `--starts-in-ms=${STARTS_IN_SECONDS * 1000}`,
        ...(next ? [`--calls=http://${next}`] : []),
      ];
      kubectl(
        `patch deploy ${name} -p '${JSON.stringify({ spec: { template: { spec: { containers: [{ name, args }] } } } })}'`,
      );
    }
    const seconds = [];
    for (let round = 0; round < ROUNDS; round++) {
      kubectl('rollout status deploy');
      portal.shell(
        'npm run -s napwake -- pause --all -n market-staging --force',
      );
      await eventually(
        () => assert.equal(kubectl('get pods -o name'), ''),
        MINUTE,
      );
      const began = performance.now();
      const answer = await new Promise((resolve, reject) =>
        get(url, { agent: false }, response => resolve(text(response))).on(
          'error',
          reject,
        ),
      );
      seconds.push((performance.now() - began) / 1000);
      assert.equal(answer.match(/Hello/g).length, Object.keys(CALLS).length);
    }
    yield {
      name: 'Four levels of 20 s each: the first answer, slowest of three',
      value: Math.max(...seconds),
      unit: 's',
      below: 1.25 * STARTS_IN_SECONDS,
    };
  } finally {
    await portal.pressCtrlC();
  }
}
