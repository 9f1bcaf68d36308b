import { dig, kindAndName } from '@napwake/core';
import { contextNames, listAll, NAMESPACES } from '@napwake/kube';
import { Command, Option } from 'commander';
import { ClusterReader } from './inventory/fromCluster';
import { GlobalOptions, Session } from './session/session';
import { Streams, Terminal } from './session/terminal';

// kubectl reads one candidate on each line, and then a line with one of Cobra's directives.
const [LET_SHELL_OFFER_FILES, OFFER_NO_FILES] = [':0', ':4'];
/** A slow cluster must not hang the shell. */
const PATIENCE_MS = 3000;

type Candidates = (session: Session) => Promise<string[]> | string[];

const contexts: Candidates = ({ options }) => contextNames(options.kubeconfig);
const namespaces: Candidates = async ({ home }) =>
  (await listAll(home.client, NAMESPACES, object =>
    String(dig(object, 'metadata', 'name')),
  )) ?? [];

const VALUES: Record<string, Candidates> = {
  '--context': contexts,
  '--hub-context': contexts,
  '--namespace': namespaces,
  '--lease-namespace': namespaces,
};

const workloads =
  (typed: string): Candidates =>
  async session => {
    const reader = new ClusterReader(session);
    await reader.workloads();
    return Array.from(reader.inventory.workloads.values(), workload =>
      typed.includes('/') ? kindAndName(workload) : workload.name,
    );
  };

/** `undefined` where the shell should offer files. */
function candidatesFor(
  program: Command,
  before: string[],
  typed: string,
  formatsOf: (command: string) => string[],
): Candidates | undefined {
  const command = program.commands.find(one => before.includes(one.name()));
  const options = [...(command?.options ?? []), ...program.options].filter(
    ({ hidden }) => !hidden,
  );
  const taking = (word: string | undefined) =>
    options.find(
      ({ short, long, required }) =>
        required && word !== undefined && [short, long].includes(word),
    );
  const valuesOf = ({ long = '', flags, argChoices = [] }: Option) => {
    if (/<(file|dir)/.test(flags)) return undefined;
    if (long === '--output') return () => formatsOf(command?.name() ?? '');
    return VALUES[long] ?? (() => argChoices);
  };
  const option = taking(before.at(-1));
  if (option) return valuesOf(option);
  if (typed.startsWith('-'))
    return () => options.map(one => `${one.long}\t${one.description}`);
  if (!command)
    return () =>
      program.commands.map(one => `${one.name()}\t${one.description()}`);
  return command.registeredArguments.length > 0 ? workloads(typed) : () => [];
}

/** `words` follow `kubectl napwake`, and the last is the one being typed. Whatever fails only leaves candidates out. */
export async function complete(
  program: Command,
  words: string[],
  streams: Streams,
  formatsOf: (command: string) => string[],
): Promise<number> {
  // The shell puts back the `--flag=` of a value that is typed after one.
  const last = words.at(-1) ?? '';
  const [, flag, typed = last] = /^(-[^=]+)=(.*)/.exec(last) ?? [];
  const before = words.slice(0, -1);
  const candidates = candidatesFor(
    program,
    flag ? [...before, flag] : before,
    typed,
    formatsOf,
  );
  const quiet = { ...streams, stderr: { write() {} } };
  try {
    program.configureOutput({ writeErr() {} }).parseOptions(before);
  } catch {
    // The last flag may still lack its value.
  }
  const session = new Session(
    { ...program.opts<GlobalOptions>(), requestTimeout: PATIENCE_MS },
    new Terminal(quiet),
  );
  const found = await Promise.resolve()
    .then(() => candidates?.(session) ?? [])
    .catch(() => []);
  await session.close();
  session.terminal.result({}, () => [
    ...new Set(found.filter(one => one.startsWith(typed)).sort()),
    candidates ? OFFER_NO_FILES : LET_SHELL_OFFER_FILES,
  ]);
  return 0;
}
