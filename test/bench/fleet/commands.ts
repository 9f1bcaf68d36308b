import { execFileSync } from 'node:child_process';
import { CLI, figure, median, timedCli, timeOf } from '../measuring';

const ROUNDS = 7;

/** The built program, as a user with all rights. */
export async function* measureCommands({ sandbox: { plane }, visible }) {
  const env = { ...process.env, ...plane.env };
  const { name, namespace } = visible.at(-1);
  function run(line) {
    const result = timedCli(line.split(' '), env);
    if (result.status !== 0) throw new Error(`${line}: ${result.stderr}`);
    return result;
  }
  const timeToRun = (program, args) =>
    timeOf(() => execFileSync(program, args, { env, stdio: 'pipe' }));

  const times = { kubectl: [], status: [], pause: [], wake: [] };
  for (let round = 0; round < ROUNDS; round++) {
    times.kubectl.push(
      await timeToRun('kubectl', ['get', 'deploy', name, '-n', namespace]),
    );
    for (const command of ['status', 'pause', 'wake'])
      times[command].push(
        await timeToRun(CLI, [command, name, '-n', namespace]),
      );
  }
  const { kubectl, ...ours } = times;
  yield figure('kubectl get, of one workload', median(kubectl), 'ms');
  for (const [command, own] of Object.entries(ours))
    yield figure(
      `${command}, of one workload`,
      median(own),
      'ms',
      median(kubectl) + 300,
    );

  for (const line of [
    'status -A',
    'scan -A',
    'environments',
    `deps -n ${namespace}`,
    `history ${name} -n ${namespace}`,
    'nodes',
  ]) {
    const { seconds, megabytes } = run(line);
    yield figure(line, 1000 * seconds, 'ms');
    yield figure(`${line}, peak memory`, megabytes, 'MB');
  }
}
