import { Sandbox } from '@napwake/sandbox';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

export async function startSandbox(options = {}) {
  const folder = mkdtempSync(path.join(tmpdir(), 'napwake-test-'));
  const sandbox = await Sandbox.start({ folder, ...options });
  const remove = async () => {
    await sandbox.stop();
    rmSync(folder, { recursive: true, force: true });
  };
  return Object.assign(sandbox, {
    remove,
    expose: sandbox.expose.bind(sandbox),
    api: sandbox.plane.api,
    kubectl: (...args) => sandbox.plane.kubectl(args),
  });
}

/** One real control plane for the file. Its fields are set once the tests run. */
export function withSandbox(options = {}) {
  const holder = {};
  beforeAll(
    async () => Object.assign(holder, await startSandbox(options)),
    120_000,
  );
  afterAll(() => holder.remove?.());
  return holder;
}
