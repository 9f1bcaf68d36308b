import { dig, listAt } from '../objects/schema';

/** A piece of a workload's configuration. Only `where` is ever shown. */
interface Configured {
  where: string;
  key: string;
  text: string;
}

/** A ConfigMap that a pod reads: all of it, or one key. */
export interface ConfigMapUse {
  name: string;
  key?: string;
}

/** A Secret is never followed. */
function configurationOf(podSpec: unknown): {
  texts: Configured[];
  configMaps: ConfigMapUse[];
} {
  const containers = [
    ...listAt(podSpec, 'initContainers'),
    ...listAt(podSpec, 'containers'),
  ];
  const inAll = (field: string) =>
    containers.flatMap(container => listAt(container, field));
  const variables = inAll('env').map(entry => {
    const key = String(dig(entry, 'name'));
    return {
      where: `the variable ${key}`,
      key,
      text: String(dig(entry, 'value') ?? ''),
    };
  });
  const commandLines = containers.map(container => ({
    where: `the arguments of ${dig(container, 'name')}`,
    key: '',
    text: [...listAt(container, 'command'), ...listAt(container, 'args')].join(
      ' ',
    ),
  }));
  const references = [
    ...inAll('env').map(entry => dig(entry, 'valueFrom', 'configMapKeyRef')),
    ...inAll('envFrom').map(entry => dig(entry, 'configMapRef')),
    ...listAt(podSpec, 'volumes')
      .flatMap(volume => [volume, ...listAt(volume, 'projected', 'sources')])
      .map(source => dig(source, 'configMap')),
  ];
  return {
    texts: [...variables, ...commandLines],
    configMaps: references.flatMap(reference => {
      const [name, key] = [dig(reference, 'name'), dig(reference, 'key')];
      return typeof name === 'string'
        ? { name, key: key ? String(key) : undefined }
        : [];
    }),
  };
}

const NAMES_A_HOST =
  /(host|hostname|addr|address|url|uri|server|endpoint|service|broker|upstream)(e?s)?["']?[\s:=]*["']?$/;

/** The Services that a text may name, each as `namespace/name`. A plain word counts only where a host would stand. */
export function servicesNamedIn(
  { key, text }: Configured,
  namespace: string,
): string[] {
  const lower = `${key}=${text}`.toLowerCase().replace(/\/\/[^\s/@]*@/g, '//');
  return [...lower.matchAll(/[a-z0-9][\w.-]*/g)].flatMap(
    ({ 0: word, index }) => {
      const before = lower.slice(Math.max(0, index - 24), index);
      const after = lower.slice(index + word.length, index + word.length + 3);
      const followsScheme = /(\/\/|@)$/.test(before);
      if ((before.endsWith('/') && !followsScheme) || after === '://')
        return [];
      const isHost =
        followsScheme || /^:\d/.test(after) || NAMES_A_HOST.test(before);
      const labels = word.split('.');
      if (labels.indexOf('svc') >= 2) {
        const [name, inNamespace] = labels.slice(labels.indexOf('svc') - 2);
        return `${inNamespace}/${name}`;
      }
      if (!isHost || labels.length > 3) return [];
      const [first = '', second, third] = labels;
      // A StatefulSet's pod comes before the name of its Service.
      const isPod = /-\d+$/.test(first);
      if (third) return isPod ? `${third}/${second}` : [];
      if (!second) return `${namespace}/${first}`;
      return [
        `${second}/${first}`,
        ...(isPod ? [`${namespace}/${second}`] : []),
      ];
    },
  );
}

/** A Service that a workload's configuration may name, as `namespace/name`, and where. */
export interface Mention {
  service: string;
  where: string;
}

const MOST_MENTIONS = 200;

function mentionsAmong(texts: Configured[], namespace: string): Mention[] {
  const found = new Map<string, Mention>();
  for (const text of texts)
    for (const service of servicesNamedIn(text, namespace))
      if (!found.has(service) && found.size < MOST_MENTIONS)
        found.set(service, { service, where: text.where });
  return [...found.values()];
}

/** What a pod template names itself, and the ConfigMaps that may name more. */
export function mentionsInPod(
  podSpec: unknown,
  namespace: string,
): { mentions?: Mention[]; configMaps?: ConfigMapUse[] } {
  const { texts, configMaps } = configurationOf(podSpec);
  const mentions = mentionsAmong(texts, namespace);
  return {
    mentions: mentions.length > 0 ? mentions : undefined,
    configMaps: configMaps.length > 0 ? configMaps : undefined,
  };
}

/** By key. No value is kept. */
export function mentionsInConfigMap(
  configMap: unknown,
): Map<string, Mention[]> {
  const [namespace, name] = ['namespace', 'name'].map(field =>
    String(dig(configMap, 'metadata', field)),
  );
  return new Map(
    Object.entries(dig(configMap, 'data') ?? {}).map(([key, text]) => [
      key,
      mentionsAmong(
        [{ where: `${key} in the ConfigMap ${name}`, key, text: String(text) }],
        `${namespace}`,
      ),
    ]),
  );
}

/** Those of its template, and of the ConfigMaps that `read` knows. */
export const allMentionsOf = (
  { mentions = [], configMaps = [] }: ReturnType<typeof mentionsInPod>,
  read: (name: string) => Map<string, Mention[]> | undefined,
): Mention[] => [
  ...mentions,
  ...configMaps.flatMap(({ name, key }) =>
    [...(read(name) ?? [])].flatMap(([at, found]) =>
      (key ?? at) === at ? found : [],
    ),
  ),
];
