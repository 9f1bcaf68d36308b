import { parseDuration, SECOND } from '@napwake/core';
import { Command } from 'commander';
import {
  collect,
  namespaceName,
  notEmpty,
  oneOf,
  shortValue,
  valueOf,
} from './arguments';

const OF_WORKLOADS = ['name', 'wide'];
const OWN_FORMATS: Record<string, string[]> = {
  estimate: ['csv', 'html'],
  check: ['sarif', 'wide'],
  fix: ['wide'],
  scan: OF_WORKLOADS,
  status: OF_WORKLOADS,
  enable: OF_WORKLOADS,
  pause: OF_WORKLOADS,
  wake: OF_WORKLOADS,
  restore: OF_WORKLOADS,
};

export const formatsOf = (command: string) => [
  'json',
  'yaml',
  ...(OWN_FORMATS[command] ?? []),
];

/** A timer cannot wait longer. */
const NO_TIMEOUT = 2 ** 31 - 1;

/** As kubectl reads it: a bare number is seconds, and zero is for ever. */
function requestTimeout(text: string): number {
  if (/^0+[a-z]*$/i.test(text.trim())) return NO_TIMEOUT;
  const milliseconds = /^\d+$/.test(text.trim())
    ? Number(text) * SECOND
    : valueOf(parseDuration(text));
  return Math.min(milliseconds, NO_TIMEOUT);
}

function serverUrl(text: string): string {
  const given = notEmpty(text);
  const url = given.includes('://') ? given : `https://${given}`;
  return valueOf<string>(
    URL.canParse(url) && /^https?:/i.test(url)
      ? { ok: true, value: url }
      : { ok: false, problem: 'Write it as https://host:port.' },
  );
}

/** Those that kubectl has too mean what they mean there. */
export const withGlobalOptions = (program: Command) =>
  program
    .option(
      '--kubeconfig <file>',
      'the kubeconfig file. Default: KUBECONFIG, then ~/.kube/config',
    )
    .option(
      '--context <name>',
      'the kubeconfig context. Default: the current one',
    )
    .option(
      '--hub-context <name>',
      'the context of another cluster, in which your Argo CD, Flux or Fleet runs',
      collect,
    )
    .option(
      '-s, --server <url>',
      "the API server's address, instead of the context's",
      serverUrl,
    )
    .option(
      '--certificate-authority <file>',
      'the CA certificate of the API server',
      notEmpty,
    )
    .option(
      '--token <token>',
      "a bearer token, instead of the context's user",
      notEmpty,
    )
    .option('--as <user>', 'act as this user or service account', notEmpty)
    .option(
      '--request-timeout <duration>',
      'how long one request may take, or 0 for no limit',
      requestTimeout,
    )
    .option(
      '-n, --namespace <name>',
      "the namespace. Default: the context's",
      namespaceName,
    )
    .option('-A, --all-namespaces', 'every namespace')
    .option(
      '-l, --selector <selector>',
      'only workloads with these labels, such as tier=web',
      shortValue,
    )
    .option(
      '-o, --output <format>',
      'json, yaml, name or wide. estimate also takes csv and html, and check takes sarif',
      oneOf([...new Set(Object.keys(OWN_FORMATS).flatMap(formatsOf))]),
    )
    .hook('preAction', (_program, command) => {
      const formats = formatsOf(command.name());
      if (!formats.includes(program.opts().output ?? 'json'))
        program.error(
          `error: ${command.name()} has no such output. Use one of: ${formats.join(', ')}.`,
        );
    });
