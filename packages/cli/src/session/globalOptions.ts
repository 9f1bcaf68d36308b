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
    .option('--kubeconfig <file>', 'default: KUBECONFIG, then ~/.kube/config')
    .option('--context <name>', 'default: the current context')
    .option(
      '--hub-context <name>',
      'also read Applications and Flux objects from this context',
      collect,
    )
    .option('-s, --server <url>', "in place of the context's", serverUrl)
    .option(
      '--certificate-authority <file>',
      "the authority of the server's certificate",
      notEmpty,
    )
    .option('--token <token>', "in place of the context's user", notEmpty)
    .option('--as <user>', 'act as this user or service account', notEmpty)
    .option(
      '--request-timeout <duration>',
      'how long one request may take, or 0 for no limit',
      requestTimeout,
    )
    .option(
      '-n, --namespace <name>',
      "default: the context's namespace",
      namespaceName,
    )
    .option('-A, --all-namespaces', 'every namespace')
    .option('-l, --selector <selector>', 'a label selector', shortValue)
    .option(
      '-o, --output <format>',
      'json, yaml, name or wide. For estimate csv or html, and for check sarif',
      oneOf([...new Set(Object.keys(OWN_FORMATS).flatMap(formatsOf))]),
    )
    .hook('preAction', (_program, command) => {
      const formats = formatsOf(command.name());
      if (!formats.includes(program.opts().output ?? 'json'))
        program.error(
          `error: ${command.name()} has no such output. Use one of: ${formats.join(', ')}.`,
        );
    });
