import { nested, parseYaml } from '../../model';
import { merge } from '../kustomize/patches';
import { Release } from './renderer';

/** The keys and texts of `a.b=1,c=2`. Helm itself reads it for a rendering, so lists and types are left out. */
const pairsIn = (text: string) =>
  text.split(/(?<!\\),(?![^{]*\})/).map(pair => {
    const [key = '', ...value] = pair.split('=');
    return nested(
      key.split(/(?<!\\)\./).map(part => part.replaceAll('\\.', '.')),
      value.join('='),
    );
  });

/** What they come to, as far as it tells one environment from another. */
export const mergedValues = ({
  values,
  options,
}: Pick<Release, 'values' | 'options'>): unknown =>
  [
    ...values.flatMap(text => {
      const parsed = parseYaml(text);
      return parsed.ok ? parsed.value.filter(Boolean) : [];
    }),
    ...options.flatMap(([name, text]) =>
      name.startsWith('set') ? pairsIn(text) : [],
    ),
  ].reduce(merge, {});

/** Each value that is no map or list, with its keys. */
export function* scalarsIn(
  value: unknown,
  path: string[] = [],
): Generator<[path: string[], value: unknown]> {
  if (value === null || value === undefined || Array.isArray(value)) return;
  if (typeof value !== 'object') yield [path, value];
  else
    for (const [key, inner] of Object.entries(value))
      yield* scalarsIn(inner, [...path, key]);
}
