import {
  ANNOTATION_PREFIX,
  parseZone,
  PRESET_NAMES,
  PresetName,
  Resources,
  StringMap,
} from '@napwake/core';
import { LABEL_NAME } from '@napwake/kube';
import { Command, InvalidArgumentError, Option } from 'commander';
import { Zone } from 'luxon';
import { oneOf, valueOf } from '../session/arguments';
import { settingsFrom } from './subject';

export interface EstimateOptions {
  activity?: string;
  prometheus?: string;
  preset?: PresetName;
  tokenFile?: string;
  caFile?: string;
  basicAuthFile?: string;
  tenant?: string;
  match?: StringMap;
  set?: StringMap;
  price?: Resources;
  currency: string;
  from?: string;
  to?: string;
  timeZone?: Zone;
}

function pairIn(text: string, example: string): [string, string] {
  const [, key, value] = /^\s*([^=]+?)\s*=\s*(.*?)\s*$/s.exec(text) ?? [];
  if (!key || !value)
    throw new InvalidArgumentError(`Write it as in ${example}.`);
  return [key, value];
}

function addSetting(text: string, earlier: StringMap = {}): StringMap {
  const [key, value] = pairIn(text, 'idle-after=2h');
  const { problems, shown } = settingsFrom({
    [key.toLowerCase().replace(ANNOTATION_PREFIX, '')]: value,
  });
  const setting = shown.find(({ source }) => source.kind !== 'default');
  if (problems[0] || !setting)
    throw new InvalidArgumentError(
      problems[0]?.replace(' on the workload', '') ?? 'It is not a setting.',
    );
  return { ...earlier, [setting.name]: value };
}

function addPrice(text: string, earlier: Resources = {}): Resources {
  const [typed, value] = pairIn(text, 'cpu=0.03');
  const name = typed.toLowerCase();
  if (!['cpu', 'memory'].includes(name) && !name.includes('/'))
    throw new InvalidArgumentError(
      'Name cpu, memory, or a resource such as nvidia.com/gpu.',
    );
  if (!/^\d*\.?\d+$/.test(value))
    throw new InvalidArgumentError('Use a number such as 0.03.');
  return { ...earlier, [name]: Number(value) };
}

function addLabel(text: string, earlier: StringMap = {}): StringMap {
  const [name, value] = pairIn(text, 'cluster=staging');
  if (!LABEL_NAME.test(name))
    throw new InvalidArgumentError('Write it as in cluster=staging.');
  return { ...earlier, [name]: value.replace(/^"(.*)"$/, '$1') };
}

function httpUrl(text: string): string {
  if (!/^https?:$/.test(URL.parse(text.trim())?.protocol ?? ''))
    throw new InvalidArgumentError(
      'Use an address that starts with http:// or https://.',
    );
  return text.trim();
}

export const withEstimateOptions = (command: Command) =>
  command
    .addOption(
      new Option(
        '--activity <file|->',
        'read past usage from a CSV file instead of a cluster',
      ).conflicts('prometheus'),
    )
    .option(
      '--prometheus <url>',
      "read the pods' past CPU use from this Prometheus",
      httpUrl,
    )
    .option(
      '--preset <proxy>',
      `also read from Prometheus the requests that went through this proxy, one of: ${PRESET_NAMES.join(', ')}`,
      oneOf(PRESET_NAMES),
    )
    .option(
      '--match <label=value>',
      'use only series with this label, if Prometheus holds several clusters',
      addLabel,
    )
    .option('--tenant <name>', 'the tenant, for Mimir, Cortex or Thanos')
    .option('--token-file <file>', 'a file with a bearer token for Prometheus')
    .addOption(
      new Option(
        '--basic-auth-file <file>',
        'a file with USER:PASSWORD for Prometheus',
      ).conflicts('tokenFile'),
    )
    .option('--ca-file <file>', "the CA of Prometheus's certificate")
    .option(
      '--set <key=value>',
      'try a setting, such as idle-after=auto',
      addSetting,
    )
    .option(
      '--from <time>',
      'the start of the period, as a month, a day or a time. Default: 28 days before --to, or the start of the file',
    )
    .option(
      '--to <time>',
      'the end of the period. Default: now, or the end of the file',
    )
    .option(
      '--time-zone <zone>',
      'the time zone of days, and of times without an offset',
      text => valueOf(parseZone(text.trim())),
    )
    .option(
      '--price <resource=price>',
      'your hourly price for a core (cpu=0.03), a GiB (memory=0.004), or a resource such as nvidia.com/gpu',
      addPrice,
    )
    .option(
      '--currency <code>',
      'the currency of --price',
      text => text.trim().toUpperCase(),
      'USD',
    );
