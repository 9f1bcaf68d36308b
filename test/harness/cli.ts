import { run } from '@napwake/cli';
import { Readable } from 'node:stream';

/** The CLI in this process. `test/cli/program.test.ts` runs the built program. */
export async function napwake(args, input = '') {
  const result = { stdout: '', stderr: '' };
  const stream = name => ({ write: text => (result[name] += text) });
  const stdin =
    input instanceof Readable ? input : Readable.from([Buffer.from(input)]);
  const code = await run(typeof args === 'string' ? args.split(' ') : args, {
    stdin,
    stdout: stream('stdout'),
    stderr: stream('stderr'),
  });
  return { ...result, code, json: () => JSON.parse(result.stdout) };
}

export const restoreByCli = ({ plane }, { name, namespace }) =>
  napwake([
    'restore',
    name,
    '-n',
    namespace,
    '--kubeconfig',
    plane.adminKubeconfig,
  ]);

export const listOf = items => ({ apiVersion: 'v1', kind: 'List', items });

/** The advisor's answer for the one workload among `objects`. */
export async function adviceOn(objects) {
  const scan = await napwake(
    'scan -f - -o json',
    JSON.stringify(listOf(objects)),
  );
  return scan.json().workloads[0].gitops;
}
