import { Sandbox } from '@napwake/sandbox';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createApplication } from '../harness/application';
import { startBackend } from '../harness/backend';

const STARTS_IN_MS = 20_000;
const LEVELS = ['web', 'api', 'orders', 'stock'];
const ROUNDS = 3;

/** The real doorman and controllers. The node and its network are simulated. */
export async function* measureApplication() {
  const folder = mkdtempSync(path.join(tmpdir(), 'napwake-bench-'));
  const sandbox = await Sandbox.start({ folder, doorman: { args: [] } });
  const backend = await startBackend(sandbox, { napwake: { activity: {} } });
  try {
    const application = await createApplication(sandbox, 'market', LEVELS, {
      startsInMs: STARTS_IN_MS,
    });
    const seconds = [];
    for (let round = 0; round < ROUNDS; round++) {
      await application.putToSleep(backend);
      const began = performance.now();
      const answer = await (
        await fetch(`http://127.0.0.1:${application.port}`, {
          headers: { connection: 'close' },
        })
      ).text();
      seconds.push((performance.now() - began) / 1000);
      expect(answer.match(/Hello/g)).toHaveLength(LEVELS.length);
    }
    yield {
      name: 'Four levels of 20 s each: the first answer, slowest of three',
      value: Math.max(...seconds),
      unit: 's',
      below: (1.25 * STARTS_IN_MS) / 1000,
    };
  } finally {
    await backend.stop();
    await sandbox.stop();
    rmSync(folder, { recursive: true });
  }
}
