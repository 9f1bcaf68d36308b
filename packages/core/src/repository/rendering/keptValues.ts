import { decodeText, dig, StringMap } from '../../model';
import { folderOf, relativePath } from '../files/paths';
import { Spot } from '../files/refusal';
import { isOfKind } from '../files/repository';
import { refTo, Site, Vicinity } from './delivery';
import { LiveQuery } from './outside';

export const CONFIG_MAPS = {
  kind: 'ConfigMap',
  group: '',
  versions: ['v1'],
  plural: 'configmaps',
};
export const SECRETS = {
  kind: 'Secret',
  group: '',
  versions: ['v1'],
  plural: 'secrets',
};

/** Of several objects of one name, each cluster's own lies nearest to what refers to it. */
export function nearest<T extends Spot>(
  candidates: T[],
  from: Spot | undefined,
): T | undefined {
  const distance = ({ path }: T) =>
    relativePath(folderOf(from?.path ?? ''), path).split('/').length;
  return candidates.toSorted((a, b) => distance(a) - distance(b))[0];
}

/** An object that a tool's object refers to: one that is deployed with it or before it, or else the nearest in the repository. */
export function declaredObject(
  { repository }: Site,
  { neighbours }: Vicinity,
  source: { kind: string; group: string },
  { name, namespace, from }: { name: string; namespace?: string; from?: Spot },
): unknown {
  const isIt = (value: unknown) => {
    const ref = refTo(value, namespace);
    return (
      ref.name === name &&
      isOfKind(value, source) &&
      (!namespace || ref.namespace === namespace)
    );
  };
  return (
    neighbours.find(isIt) ??
    nearest(
      repository
        .ofKind(source.kind, source.group)
        .filter(({ value }) => isIt(value)),
      from,
    )?.value
  );
}

/** The same, or the cluster's where the repository has none that can be read. `null` if the cluster is known to have none. */
export function keptObject(
  site: Site,
  vicinity: Vicinity,
  source: LiveQuery,
  where: { name: string; namespace: string; from?: Spot },
): unknown {
  const declared = declaredObject(site, vicinity, source, where);
  if (declared && !dig(declared, 'sops')) return declared;
  const live =
    vicinity.live &&
    site.answers.live({
      ...source,
      name: where.name,
      namespace: where.namespace,
    });
  return live && (live[0] ?? null);
}

/** Of a ConfigMap or a Secret. What is encrypted is left out. */
export function dataOf(object: unknown): StringMap {
  const entries = (field: string) =>
    Object.entries(dig(object, field) ?? {})
      .map(([key, value]) => [key, String(value)] as const)
      .filter(([, value]) => !value.startsWith('ENC['));
  const decode = (text: string) =>
    isOfKind(object, SECRETS) ? decodeText(Buffer.from(text, 'base64')) : text;
  return Object.fromEntries([
    ...entries('data').map(([key, value]) => [key, decode(value)]),
    ...entries('stringData'),
  ]);
}
