import { clip, dig, listAt, parseYaml } from '../../model';
import {
  Delivery,
  gap,
  Gap,
  merge,
  ofFiles,
  Placed,
  refTo,
  Site,
  textAt,
  Vicinity,
} from '../../repository';
import { Generators, isPreview, partsOf } from './generators';
import { Generated, SetLanguage } from './setLanguage';
import { isFilledIn } from './variables';

/** The parts of an Application that decide what it deploys, and whether a pause holds. */
const DECISIVE = /ignoreDifferences|syncPolicy|sources?\b|destination/;

/** A generator's template must name some fields, and leaves them empty to mean the set's. */
function withoutEmpty(value: unknown): unknown {
  if (Array.isArray(value)) return value.length > 0 ? value : undefined;
  if (typeof value !== 'object' || !value) return value || undefined;
  const entries = Object.entries(value).map(([key, inner]) => [
    key,
    withoutEmpty(inner),
  ]);
  return Object.fromEntries(entries.filter(([, inner]) => inner !== undefined));
}

function applicationOf(
  set: unknown,
  template: unknown,
  one: Generated,
  language: SetLanguage,
): { app: unknown; unsure: Gap[] } {
  const subject = `The ApplicationSet ${refTo(set).name}`;
  language.failed.clear();
  const app = language.fillAll(template, one);
  const text = textAt(set, 'spec', 'templatePatch') ?? '';
  const filled = language.fill(text, one);
  const patch = parseYaml(filled);
  const isPatched =
    patch.ok &&
    !language.failed.has(text) &&
    (isFilledIn(filled) || !(one.open || one.isGuess));
  const decisive = JSON.stringify([
    dig(template, 'spec'),
    textAt(template, 'metadata', 'name'),
  ]);
  const failed = [...language.failed].find(some =>
    decisive.includes(JSON.stringify(some)),
  );
  return {
    app: isPatched ? merge(app, patch.value[0] ?? {}) : app,
    unsure: [
      ...(failed
        ? [
            gap(
              'not-run',
              `${subject} has a Go template that Helm did not run: ${clip(failed, 100)}`,
            ),
          ]
        : []),
      ...(!isPatched && DECISIVE.test(text)
        ? [
            gap(
              one.open ? 'generator' : 'not-run',
              `${subject} has a templatePatch that could not be run.`,
            ),
          ]
        : []),
    ],
  };
}

/** Each by itself, since those of a generator that cannot be run may have the same name. */
export function applicationsOf(
  { value: set, from }: Placed,
  site: Site,
  vicinity: Vicinity,
): Delivery[] {
  const { name, namespace } = refTo(set, vicinity.namespace);
  const generators = new Generators(site, set, vicinity);
  return listAt(set, 'spec', 'generators')
    .flatMap(generator => {
      const template = merge(
        dig(set, 'spec', 'template'),
        withoutEmpty(dig(partsOf(generator)[1], 'template')) ?? {},
      );
      return generators.run(generator).map(one => ({
        one,
        ...applicationOf(set, template, one, generators.language),
      }));
    })
    .map(({ one, app, unsure }, index) => {
      const why = `the ApplicationSet ${name} has a ${one.open} generator, which cannot be run here`;
      const value = merge(app, {
        apiVersion: dig(set, 'apiVersion'),
        kind: 'Application',
        metadata: {
          namespace,
          ownerReferences: [{ kind: 'ApplicationSet', name }],
        },
      });
      return {
        name: `${index}`,
        wantsCluster: Boolean(one.open ?? one.isGuess),
        recipe: {
          ...ofFiles(site.repository, []),
          given: [
            {
              value,
              from,
              unsure,
              manyBecause: one.open && !isPreview(one) ? why : undefined,
            },
          ],
        },
      };
    });
}
