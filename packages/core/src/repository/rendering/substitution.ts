import { RE2JS } from 're2js';
import { builtInKind, dig, parseYaml, StringMap, toYaml } from '../../model';
import { textAt } from '../yaml/operations';
import { scalarsIn } from './chartValues';
import { refTo } from './delivery';
import { gap, Gap } from './gaps';

const SWITCH = 'kustomize.toolkit.fluxcd.io/substitute';
/** `$$` is one dollar sign. A default may be a variable too. */
const VARIABLE = /\$\$|\$\{(#?)([a-z_]\w*)((?:[^{}]|\{[^{}]*\})*)\}/gi;
/** The fields that decide what is deployed, where, and with a count or without. */
const DECISIVE =
  /^metadata\.name(space)?$|^spec\.(path|targetNamespace|releaseName|suspend|chart|sourceRef)|(replica[^.]*|\.enabled)$/i;

const isLike = (glob: string, text: string) =>
  RE2JS.matches(glob.split('*').map(RE2JS.quote).join('(?s:.*)'), text);

/** `#` and `%` take the shortest match off the start and the end, and doubled the longest. */
function trimmed(value: string, operator: string, glob: string): string {
  const lengths = Array.from({ length: value.length + 1 }, (_, at) => at);
  const isStart = operator.startsWith('#');
  const cutAt = (length: number) => (isStart ? length : value.length - length);
  const length = (operator.length > 1 ? lengths.reverse() : lengths).find(one =>
    isLike(glob, isStart ? value.slice(0, one) : value.slice(cutAt(one))),
  );
  return isStart ? value.slice(length) : value.slice(0, cutAt(length ?? 0));
}

/** The forms of the shell that Flux has. `undefined` for any other. */
function expanded(value: string, form: string): string | undefined {
  const [, operator = '', rest = ''] =
    /^(\^\^?|,,?|##?|%%?|\/[/#%]?|:)?(.*)/s.exec(form) ?? [];
  const [pattern = '', replacement = ''] = rest.split(/\/(.*)/s);
  const [offset = 0, length = Infinity] = rest.split(':').map(Number);
  if (/^[#%]/.test(operator)) return trimmed(value, operator, rest);
  const forms: Record<string, () => string> = {
    '': () => value,
    '^': () => value.replace(/^./, first => first.toUpperCase()),
    '^^': () => value.toUpperCase(),
    ',': () => value.replace(/^./, first => first.toLowerCase()),
    ',,': () => value.toLowerCase(),
    ':': () => value.slice(offset).slice(0, length),
    '/': () => value.replace(pattern, () => replacement),
    '//': () => value.replaceAll(pattern, () => replacement),
    '/#': () =>
      value.startsWith(pattern)
        ? replacement + value.slice(pattern.length)
        : value,
    '/%': () =>
      value.endsWith(pattern)
        ? value.slice(0, value.length - pattern.length) + replacement
        : value,
  };
  return operator || !rest ? forms[operator]?.() : undefined;
}

/** A variable with no value stays as it is, and is added to `unknown`. */
function filled(
  text: string,
  variables: StringMap,
  unknown: Set<string>,
): string {
  return text.replace(
    VARIABLE,
    (whole, length?: string, name?: string, form = '') => {
      if (!name) return '$';
      const value = textAt(variables, name)?.replaceAll('\n', '');
      const [, fallback] = /^:?[=-](.*)/s.exec(form) ?? [];
      if (fallback !== undefined)
        return value || filled(fallback, variables, unknown);
      const result = value === undefined ? undefined : expanded(value, form);
      // The variable of an outer Kustomization may have had no value either.
      if (result === undefined || result === whole) unknown.add(name);
      return (length ? result?.length.toString() : result) ?? whole;
    },
  );
}

/** As Flux's `postBuild` does it: in the text, so that a variable can become a number. */
export function substituted(
  value: unknown,
  variables: StringMap,
): { value: unknown; gaps: Gap[] } {
  const isOff = ['labels', 'annotations'].some(
    marks => dig(value, 'metadata', marks, SWITCH) === 'disabled',
  );
  if (isOff || !/\$[{$]/.test(JSON.stringify(value)))
    return { value, gaps: [] };
  const unknown = new Set<string>();
  const parsed = parseYaml(filled(toYaml(value), variables, unknown));
  const { kind, name, group } = refTo(value);
  if (!parsed.ok)
    return {
      value,
      gaps: [
        gap(
          'variable',
          `The ${kind} ${name} is not YAML once its variables are filled in.`,
        ),
      ],
    };
  const [result] = parsed.value;
  const decisive =
    unknown.size > 0 &&
    (builtInKind(kind) || /^(helm|kustomize)\.toolkit\./.test(group))
      ? [...scalarsIn(result)]
          .filter(([path]) => DECISIVE.test(path.join('.')))
          .join()
      : '';
  return {
    value: result,
    gaps: [...unknown]
      .filter(one => new RegExp(`\\$\\{#?${one}\\b`).test(decisive))
      .map(one =>
        gap(
          'variable',
          `The ${kind} ${name} depends on the variable ${one}, which has no value here.`,
        ),
      ),
  };
}
