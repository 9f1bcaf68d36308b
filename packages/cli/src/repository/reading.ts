import {
  builtInTools,
  decodeText,
  dig,
  groupOf,
  LiveQuery,
  matchesSelector,
  Means,
  meansFor,
  Outside,
  parseSelector,
  parseYaml,
  quote,
  StringMap,
} from '@napwake/core';
import { installedRenderer, liveObjectsIn } from '@napwake/kube';
import { Command, InvalidArgumentError } from 'commander';
import { readFileSync } from 'node:fs';
import { collect } from '../session/arguments';
import { Session } from '../session/session';
import { UsageError } from '../session/terminal';
import { standInsFrom } from './charts';

export interface ReadingOptions {
  repo: string;
  in?: string;
  filename?: string[];
  set?: string[];
  values?: string[];
  var?: string[];
  charts?: string[];
  fetch?: boolean;
}

const pairs =
  (form: string, name: RegExp) =>
  (text: string, earlier: string[] = []) => {
    if (!name.test(text.trimStart()))
      throw new InvalidArgumentError(`Write it as ${form}.`);
    return [...earlier, text.trimStart().replace(/\s*=/, '=')];
  };

export const withReadingOptions = (command: Command) =>
  command
    .requiredOption('--repo <dir>', "the repository's root folder")
    .option(
      '--in <places>',
      "only these namespaces or environments, such as '*-staging,preview-*'",
    )
    .option(
      '--set <key=value>',
      "a Helm value that the repository's root chart gets from outside the repository",
      pairs('KEY=VALUE', /^[^=]+=/),
    )
    .option(
      '--values <file>',
      'a file of Helm values for the root chart',
      collect,
    )
    .option(
      '--var <name=value>',
      'the value of a Flux variable that is set only in the cluster',
      pairs('NAME=VALUE', /^[a-z_]\w*\s*=/i),
    )
    .option(
      '--charts <dir>',
      'a folder with local copies of remote Helm charts',
      collect,
    )
    .option(
      '--fetch',
      'download remote Helm charts, with the helm on your PATH',
    );

/** For a file that an option names. */
export function readGiven(option: string, file: string): string {
  try {
    return decodeText(readFileSync(file));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new UsageError(
      `${option} names ${quote(file)}, which ${code === 'ENOENT' ? 'does not exist' : `cannot be read (${code})`}.`,
    );
  }
}

function valuesIn(file: string): string {
  const text = readGiven('--values', file);
  const parsed = parseYaml(text);
  if (!parsed.ok) throw new UsageError(`${file}: ${parsed.problem}`);
  if (
    parsed.value.some(
      value => typeof (value ?? {}) !== 'object' || Array.isArray(value),
    )
  )
    throw new UsageError(`${file} must hold a map of values.`);
  return text;
}

/** A dump may have been made of some kinds only, so what it lacks is not known to be absent. */
const objectsAmong =
  (dump: unknown[]): Outside['objects'] =>
  async ({
    kind,
    group,
    plural,
    name,
    namespace,
    labelSelector,
  }: LiveQuery) => {
    const selector = labelSelector ? parseSelector(labelSelector) : undefined;
    const found = dump.filter(object => {
      const [own, metadata] = [
        String(dig(object, 'kind')),
        dig(object, 'metadata'),
      ];
      return (
        (own === kind || `${own.toLowerCase()}s` === plural) &&
        groupOf(String(dig(object, 'apiVersion'))) === group &&
        (name ?? dig(metadata, 'name')) === dig(metadata, 'name') &&
        (namespace ?? dig(metadata, 'namespace')) ===
          dig(metadata, 'namespace') &&
        (!selector?.ok ||
          matchesSelector(
            selector.value,
            (dig(metadata, 'labels') ?? {}) as StringMap,
          ))
      );
    });
    return found.length > 0 ? found : undefined;
  };

/** Whether the user has named a cluster, as against having a current context. */
export const namesCluster = ({ options }: Session) =>
  Boolean(options.context ?? options.kubeconfig ?? options.server);

/** `cluster` is the objects of a dump, or whether to ask the session's cluster. */
export function meansOf(
  session: Session,
  options: ReadingOptions,
  remotes: string[],
  cluster: unknown[] | boolean,
): Means & { lacked: ReadonlySet<string> } {
  const { terminal } = session;
  const renderer = installedRenderer();
  const live =
    cluster === true
      ? liveObjectsIn(
          [session.home, ...session.hubs].map(({ client }) => client),
        )
      : undefined;
  const outside: Outside = {
    sets: options.set,
    values: options.values?.map(valuesIn),
    variables: Object.fromEntries(
      (options.var ?? []).map(pair => pair.split(/=(.*)/s, 2)),
    ),
    chart: standInsFrom(options.charts ?? [], options.fetch === true, name =>
      terminal.progress(`Pulling the chart ${name}`),
    ),
    objects: Array.isArray(cluster) ? objectsAmong(cluster) : live,
  };
  const onProgress = (done: number, all: number) =>
    terminal.progress(`Rendered ${done} of ${all} apps`);
  let proofs = 0;
  const onProof = () =>
    terminal.progress(`Checking what the edits change, attempt ${++proofs}`);
  return {
    ...meansFor({
      tools: builtInTools,
      renderer,
      remotes,
      outside,
      onProgress,
      onProof,
    }),
    lacked: renderer.lacked,
  };
}
