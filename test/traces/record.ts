import { freePorts } from '@napwake/sandbox';
import { execSync, spawn } from 'node:child_process';
import { once, setMaxListeners } from 'node:events';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { root } from '../harness/root';
import { eventually, MINUTE } from '../harness/waiting';
import { PROGRAMS } from './programs';

const READ_EVERY = 15_000;
/** Of the three copies of each program, people use only the first. */
const COPIES = [{ isUsed: true }, { isUsed: false }, { isUsed: false }];
const FIRST_SESSION = 25 * MINUTE;

const CGROUPS = /^\S+ (\S+) cgroup2 /m.exec(
  readFileSync('/proc/mounts', 'utf8'),
)[1];
const between = (least, most) => least + Math.random() * (most - least);
const stopping = new AbortController();
setMaxListeners(0, stopping.signal);
const rest = time =>
  sleep(Math.max(0, time), true, { signal: stopping.signal }).catch(
    () => false,
  );

async function every(interval, work) {
  for (
    let due = Date.now() + between(0, interval);
    await rest(due - Date.now());
    due += interval
  )
    await work();
}

/** As a container is: in a cgroup of its own, whose CPU time is what the kubelet reads. */
async function record(name, program, port, { isUsed }) {
  const folder = mkdtempSync(path.join(tmpdir(), `napwake-${name}-`));
  const cgroup = path.join(CGROUPS, path.basename(folder));
  chmodSync(folder, 0o755);
  mkdirSync(cgroup);
  const log = openSync(path.join(folder, 'log'), 'a');
  const shell = (script, stdio) =>
    spawn('sh', ['-ec', script], {
      cwd: folder,
      env: { ...process.env, PORT: port },
      stdio,
    });
  const inside = script =>
    shell(`echo $$ > ${cgroup}/cgroup.procs\n${script}`, ['ignore', log, log]);
  async function get(route, headers) {
    const answer = await fetch(`http://127.0.0.1:${port}${route}`, {
      headers,
      redirect: 'manual',
    });
    await answer.arrayBuffer();
    if (answer.status >= 400)
      throw new Error(`${route} answers ${answer.status}.`);
  }
  async function probe() {
    if (!program.client) return get(program.probe, { connection: 'close' });
    const [code] = await once(inside(`exec ${program.probe}`), 'exit');
    if (code !== 0) throw new Error(`Its probe exits with ${code}.`);
    return undefined;
  }

  const trace = { microcores: [], sessions: [], failures: 0 };
  const counted = work => () =>
    work().catch(error => {
      trace.failures++;
      process.stderr.write(`${name}: ${error.message}\n`);
    });
  async function read() {
    const used = () => ({
      at: performance.now(),
      microseconds: Number(
        /usage_usec (\d+)/.exec(readFileSync(`${cgroup}/cpu.stat`, 'utf8'))[1],
      ),
    });
    for (
      let last = used(), due = Date.now() + READ_EVERY;
      await rest(due - Date.now());
      due += READ_EVERY
    ) {
      const now = used();
      trace.microcores.push(
        Math.round(
          (1000 * (now.microseconds - last.microseconds)) / (now.at - last.at),
        ),
      );
      last = now;
    }
  }
  /** A session is two to five minutes of a click about every 20 seconds. It is noted by its first and last reading. */
  async function visit(send) {
    for (
      let gap = FIRST_SESSION;
      await rest(gap);
      gap = between(6, 9) * MINUTE
    ) {
      const [first, end] = [
        trace.microcores.length,
        Date.now() + between(2, 5) * MINUTE,
      ];
      const session = [first, first];
      trace.sessions.push(session);
      do {
        for (const one of program.clicks[
          Math.floor(between(0, program.clicks.length))
        ])
          await counted(() => send(one))();
        session[1] = trace.microcores.length;
      } while ((await rest(between(10_000, 30_000))) && Date.now() < end);
    }
  }

  inside(program.start);
  const reading = read();
  let client;
  const done = (async () => {
    await eventually(() => sleep(1000).then(probe), 10 * MINUTE);
    client =
      program.client &&
      shell(`exec ${program.client}`, ['pipe', 'ignore', 'inherit']);
    const send = async one =>
      client ? client.stdin.write(`${one}\n`) : get(one);
    if (program.setUp) await send(program.setUp);
    // So that a page that does not exist shows now. Somebody looks at a new deploy, too.
    for (const one of program.clicks.flat()) await counted(() => send(one))();
    await Promise.all([
      reading,
      every(10_000, counted(probe)),
      every(10_000, counted(probe)),
      every(
        30_000,
        counted(() => send(program.scrape)),
      ),
      isUsed && visit(send),
    ]);
  })().finally(async () => {
    client?.kill();
    writeFileSync(`${cgroup}/cgroup.kill`, '1');
    await eventually(() => rmdirSync(cgroup));
    rmSync(folder, { recursive: true });
  });
  return { trace, done };
}

async function main([minutes, ...names]) {
  if (!(Number(minutes) > 0))
    throw new Error('Give the minutes to record for.');
  const folder =
    process.env.NAPWAKE_TRACES_INTO ?? path.join(root, 'test/traces/cpu');
  mkdirSync(folder, { recursive: true });
  setTimeout(() => stopping.abort(), minutes * MINUTE).unref();
  process.once('SIGINT', () => stopping.abort());
  const chosen = names.length > 0 ? names : Object.keys(PROGRAMS);
  const ports = await freePorts(chosen.length * COPIES.length);
  await Promise.all(
    chosen.map(async name => {
      const program = PROGRAMS[name];
      const [version] = /\d+\.\d+(\.\d+)?/.exec(
        execSync(`${program.version} 2>&1`, { encoding: 'utf8' }),
      );
      const copies = await Promise.all(
        COPIES.map(copy => record(name, program, ports.pop(), copy)),
      );
      const file = path.join(folder, `${name}.json`);
      const earlier = existsSync(file)
        ? JSON.parse(readFileSync(file, 'utf8')).runs
        : [];
      const save = () =>
        writeFileSync(
          file,
          `${JSON.stringify({ version, seconds: READ_EVERY / 1000, runs: [...earlier, ...copies.map(({ trace }) => trace)] })}\n`,
        );
      await Promise.all([
        every(MINUTE, save),
        ...copies.map(({ done }) => done),
      ]);
      save();
    }),
  );
}

main(process.argv.slice(2)).then(
  () => process.exit(0),
  error => {
    process.stderr.write(`${error.stack}\n`);
    process.exit(1);
  },
);
