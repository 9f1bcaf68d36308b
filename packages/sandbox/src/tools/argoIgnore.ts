import { first } from 'jq-wasm';
import { load } from 'js-yaml';
import { escapeRegExp, get, intersectionWith, isEqual } from 'lodash';
import { KubeObject } from '../cluster/api';
import { pathsAt } from './fields';

export interface ArgoRule {
  group?: string;
  kind?: string;
  name?: string;
  namespace?: string;
  jsonPointers?: string[];
  jqPathExpressions?: string[];
  managedFieldsManagers?: string[];
}

const globMatches = (glob: string, text: string) =>
  new RegExp(`^${escapeRegExp(glob).replaceAll('\\*', '.*')}$`).test(text);

/** Argo CD keeps one override for each group and kind, and the split keys are read last. */
export function rulesInConfigMap(
  data: Record<string, string> = {},
): ArgoRule[] {
  const overrides = new Map<string, string | undefined>();
  const block = (
    data['resource.customizations'] ? load(data['resource.customizations']) : {}
  ) as Record<string, { ignoreDifferences?: string }>;
  for (const [target, override] of Object.entries(block))
    overrides.set(target, override.ignoreDifferences);
  for (const [key, text] of Object.entries(data)) {
    const target = /^resource\.customizations\.ignoreDifferences\.(.+)$/.exec(
      key,
    )?.[1];
    if (target)
      overrides.set(target === 'all' ? '*/*' : target.replace('_', '/'), text);
  }
  return [...overrides].map(([target, text]) => {
    const [kind, group] = target.split('/').reverse();
    return { group, kind, ...(text ? (load(text) as ArgoRule) : {}) };
  });
}

function ownedPaths(fields: object, prefix: string[] = []): string[][] {
  return Object.entries(fields)
    .filter(([key]) => key.startsWith('f:'))
    .flatMap(([key, inner]) =>
      Object.keys(inner).length === 0
        ? [[...prefix, key.slice(2)]]
        : ownedPaths(inner, [...prefix, key.slice(2)]),
    );
}

export async function ignoredPaths(
  rules: ArgoRule[],
  live: KubeObject,
  wanted: KubeObject,
): Promise<string[][]> {
  const group = live.apiVersion.includes('/')
    ? live.apiVersion.replace(/\/.*/, '')
    : '';
  const { name, namespace, managedFields = [] } = live.metadata;
  const paths: string[][] = [];
  for (const rule of rules) {
    if (
      !globMatches(rule.group ?? '', group) ||
      !globMatches(rule.kind ?? '', live.kind)
    )
      continue;
    if (
      (rule.name || name) !== name ||
      (rule.namespace || namespace) !== namespace
    )
      continue;
    paths.push(...pathsAt(rule.jsonPointers));
    for (const expression of rule.jqPathExpressions ?? []) {
      // Argo CD logs an expression that fails, and goes on without it.
      const [inLive, inGit] = await Promise.all(
        [live, wanted].map(object =>
          first<string[][]>(object, `[path(${expression})]`).catch(() => []),
        ),
      );
      paths.push(...intersectionWith(inLive, inGit ?? [], isEqual));
    }
    for (const entry of managedFields as {
      manager: string;
      fieldsV1: object;
    }[]) {
      if (rule.managedFieldsManagers?.includes(entry.manager))
        paths.push(...ownedPaths(entry.fieldsV1));
    }
  }
  return paths.filter(path => get(live, path) !== undefined);
}
