import { dig, listAt, StringMap } from '../../model';
import {
  CONFIG_MAPS,
  dataOf,
  gap,
  Gap,
  Installation,
  keptObject,
  Placed,
  refTo,
  SECRETS,
  Site,
  stringsAt,
  textAt,
  Vicinity,
} from '../../repository';

/** Each ConfigMap or Secret of a list, with its data. That is `undefined` if it cannot be seen. */
function sourcesIn(
  list: unknown[],
  owner: Placed,
  site: Site,
  vicinity: Vicinity,
) {
  const { namespace } = refTo(owner.value, vicinity.namespace ?? 'flux-system');
  return list.map(entry => {
    const { kind = CONFIG_MAPS.kind, name = '' } = {
      kind: textAt(entry, 'kind'),
      name: textAt(entry, 'name'),
    };
    const found = keptObject(
      site,
      vicinity,
      kind === SECRETS.kind ? SECRETS : CONFIG_MAPS,
      { name, namespace, from: owner.from },
    );
    const isAbsent = found === null && dig(entry, 'optional') === true;
    return {
      entry,
      what: `the ${kind} ${name}`,
      data: found || isAbsent ? dataOf(found) : undefined,
      isAbsent,
    };
  });
}

/** Its own win over those of its sources. The user's stand for what only the cluster has. */
export function variablesOf(
  owner: Placed,
  site: Site,
  vicinity: Vicinity,
): { variables?: StringMap; wantsCluster?: boolean } {
  const postBuild = dig(owner.value, 'spec', 'postBuild');
  const sources = sourcesIn(
    listAt(postBuild, 'substituteFrom'),
    owner,
    site,
    vicinity,
  );
  const own = Object.entries(dig(postBuild, 'substitute') ?? {}).map(
    ([name, value]) => [name, String(value ?? '')],
  );
  const isKnown = ([, value]: string[]) => !value?.includes('${');
  const variables: StringMap = Object.assign(
    Object.fromEntries(own),
    stringsAt(vicinity.live?.twin, 'spec', 'postBuild', 'substitute'),
    site.answers.outside.variables,
    ...sources.map(({ data }) => data),
    Object.fromEntries(own.filter(isKnown)),
  );
  // Flux substitutes nothing where it has no variable.
  return own.length + sources.length === 0 &&
    dig(postBuild, 'substituteStrategy') !== 'Always'
    ? {}
    : {
        variables,
        wantsCluster: !own.every(isKnown) || sources.some(({ data }) => !data),
      };
}

/** The sources in their order, then its own values, and last each single value for a path. */
export function valuesOf(
  owner: Placed,
  site: Site,
  vicinity: Vicinity,
): Pick<Installation, 'values' | 'options'> & { unsure: Gap[] } {
  const unsure: Gap[] = [];
  const found = sourcesIn(
    listAt(owner.value, 'spec', 'valuesFrom'),
    owner,
    site,
    vicinity,
  ).flatMap(({ entry, what, data, isAbsent }) => {
    const text = data?.[textAt(entry, 'valuesKey') ?? 'values.yaml'];
    const path = textAt(entry, 'targetPath');
    // One value that is known to be about something else changes no verdict.
    if (
      text === undefined &&
      path &&
      !/replica|enabled|autoscal|suspend|name/i.test(path)
    )
      return [{ path, text: 'unknown' }];
    if (text === undefined && !isAbsent)
      unsure.push(
        gap(
          'outside-values',
          `The HelmRelease ${refTo(owner.value).name} takes values from ${what}, which could not be read.`,
        ),
      );
    return text === undefined ? [] : [{ path, text }];
  });
  return {
    unsure,
    values: [
      ...found.filter(({ path }) => !path).map(({ text }) => text),
      dig(owner.value, 'spec', 'values'),
    ],
    options: found.flatMap(({ path, text }) =>
      path ? [['set', `${path}=${text.replaceAll(',', '\\,')}`] as const] : [],
    ),
  };
}
