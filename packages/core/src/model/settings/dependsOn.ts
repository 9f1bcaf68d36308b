import { builtInKind, parseKind, WorkloadKind } from '../kinds/kinds';
import { parsed, Parsed, quote, unreadable } from '../parsing/parsed';

/** One entry of `depends-on`. What it leaves out is the dependent's own. */
export interface DependencyName {
  text: string;
  cluster?: string;
  namespace?: string;
  kind?: WorkloadKind;
  name: string;
}

const MOST_DEPENDENCIES = 100;
const NAME = /^[a-z0-9]([a-z0-9.-]{0,251}[a-z0-9])?$/;

function parseName(text: string): DependencyName | undefined {
  const parts = text.split('/');
  const name = parts.pop()?.toLowerCase() ?? '';
  const kind =
    parseKind(parts.at(-1) ?? '') ??
    (parts.length === 3 ? parts[2] : undefined);
  if (kind) parts.pop();
  const namespace = parts.pop()?.toLowerCase();
  const cluster = parts.pop();
  const isWellFormed =
    parts.length === 0 &&
    cluster !== '' &&
    NAME.test(name) &&
    NAME.test(namespace ?? name) &&
    !builtInKind(kind ?? '')?.isScheduled;
  return isWellFormed ? { text, cluster, namespace, kind, name } : undefined;
}

export function parseDependsOn(typed: string): Parsed<DependencyName[]> {
  const entries = typed
    .split(/[\s,;[\]"']+/)
    .filter(entry => entry && entry.toLowerCase() !== 'none');
  if (entries.length > MOST_DEPENDENCIES)
    return unreadable(`It may name at most ${MOST_DEPENDENCIES} workloads.`);
  const bad = entries.find(entry => !parseName(entry));
  if (bad)
    return unreadable(
      `${quote(bad)} is not a workload that can be depended on. Write [[CLUSTER/]NAMESPACE/][KIND/]NAME, and several with commas.`,
    );
  return parsed(entries.flatMap(entry => parseName(entry) ?? []));
}
