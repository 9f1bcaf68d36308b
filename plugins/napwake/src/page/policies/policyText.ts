import {
  API_VERSION,
  describeReadError,
  diffOf,
  dig,
  Parsed,
  parsed,
  parseYaml,
  policyBody,
  PolicySpec,
  toYaml,
  unreadable,
} from '@napwake/core';
import { Translate } from '../../text/words';

const MANIFEST_KEYS = ['apiVersion', 'kind', 'metadata', 'spec'];

/** A spec, or a whole SleepPolicy, which also has a name. */
export function readPolicyText(
  t: Translate,
  text: string,
): Parsed<{ spec: PolicySpec; name?: string }> {
  const yaml = parseYaml(text);
  if (!yaml.ok)
    return unreadable(t('policy.unreadableYaml', { problem: yaml.problem }));
  const documents = yaml.value.filter(
    document => document !== null && document !== undefined,
  );
  if (documents.length > 1) return unreadable(t('policy.severalDocuments'));
  const [document = {}] = documents;
  const isManifest = MANIFEST_KEYS.some(
    key => dig(document, key) !== undefined,
  );
  const kind = dig(document, 'kind');
  if (isManifest && kind !== undefined && kind !== 'SleepPolicy')
    return unreadable(t('policy.otherKind', { kind: String(kind) }));
  const beside =
    isManifest &&
    Object.keys(document).find(key => !MANIFEST_KEYS.includes(key));
  if (beside) return unreadable(t('policy.besideSpec', { key: beside }));
  const checked = policyBody.safeParse({
    spec: isManifest ? (dig(document, 'spec') ?? {}) : document,
  });
  if (!checked.success)
    return unreadable(
      t('policy.notAPolicy', { problem: describeReadError(checked.error) }),
    );
  const name = dig(document, 'metadata', 'name');
  return parsed({
    spec: checked.data.spec,
    name: name === undefined ? undefined : String(name),
  });
}

const withSortedKeys = (value: object): unknown =>
  JSON.parse(JSON.stringify(value), (_key, part) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(
          Object.entries(part).sort(([a], [b]) => a.localeCompare(b)),
        )
      : part,
  );

/** The lines that differ, with some around them. The order of keys is no difference. */
export function differenceBetween(t: Translate, theirs: string, yours: string) {
  const comparable = (text: string) => {
    const read = readPolicyText(t, text);
    return read.ok ? toYaml(withSortedKeys(read.value.spec)) : text;
  };
  const [before, after] = [comparable(theirs), comparable(yours)];
  if (before === after) return '';
  const [, ...hunks] = diffOf([{ path: 'policy', before, after }]).split(
    /^@@.*\n/m,
  );
  return hunks.join('…\n');
}

export const manifestOf = (name: string, spec: PolicySpec) =>
  toYaml({
    apiVersion: API_VERSION,
    kind: 'SleepPolicy',
    metadata: { name },
    spec,
  });

/** Without the parts that a form has emptied. */
export function specText(spec: PolicySpec): string {
  const filled = (value: object) =>
    Object.fromEntries(
      Object.entries(value).filter(
        ([, part]) =>
          part !== undefined &&
          (typeof part !== 'object' || Object.keys(part).length > 0),
      ),
    );
  return toYaml(filled({ ...spec, selector: filled(spec.selector ?? {}) }));
}
