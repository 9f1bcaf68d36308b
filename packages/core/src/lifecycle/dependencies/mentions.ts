import {
  ANNOTATION_PREFIX,
  DependencyName,
  dig,
  listAt,
  toYaml,
  WorkloadRef,
} from '../../model';

/** A piece of a workload's configuration. Only `where` is ever shown. */
export interface Configured {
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
export function configurationOf(podSpec: unknown): {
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

/** How `depends-on` names `target`, seen from `dependent`. */
export const asDependency = (
  dependent: WorkloadRef,
  { namespace, kind, name }: WorkloadRef,
) =>
  [...(namespace === dependent.namespace ? [] : [namespace]), kind, name].join(
    '/',
  );

/** The annotation that declares the suggested ones too. */
export const dependsOnLines = (
  declared: DependencyName[],
  suggested: string[],
) =>
  toYaml({
    metadata: {
      annotations: {
        [`${ANNOTATION_PREFIX}depends-on`]: [
          ...declared.map(({ text }) => text),
          ...suggested,
        ].join(', '),
      },
    },
  });
