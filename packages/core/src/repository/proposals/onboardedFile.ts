import {
  ANNOTATION_PREFIX,
  keySpelt,
  OTHER_KEYS,
  Parsed,
  parsed,
  parseYaml,
  resolveSettings,
  StringMap,
  unreadable,
} from '../../model';
import { Refusal } from '../files/refusal';
import { Repository } from '../files/repository';
import { ensure, textAt } from '../yaml/operations';
import { entitiesIn, onboard, refOfEntity, theEntity } from './entities';

const PATH = 'catalog-info.yaml';

/** A catalog file with one of its entities opted in. `shownAs` names the file in messages. */
export function onboardedFile(
  shownAs: string,
  text: string,
  name: string | undefined,
  settings: StringMap,
): Parsed<string> {
  const { problems } = resolveSettings([
    { source: { kind: 'entity', name: shownAs }, values: settings },
  ]);
  const other = Object.keys(settings).find(key =>
    OTHER_KEYS.includes(keySpelt(key) ?? ''),
  );
  if (other) return unreadable(`${other} is not a setting.`);
  if (problems.length > 0) return unreadable(problems.join(' '));
  const yaml = parseYaml(text);
  if (!yaml.ok) return unreadable(`${shownAs} is not YAML (${yaml.problem}).`);
  let repository = new Repository(new Map([[PATH, text]]));
  const found = entitiesIn(repository).filter(
    ({ value }) => !name || textAt(value, 'metadata', 'name') === name,
  );
  const [only] = found;
  if (!only)
    return unreadable(
      `${shownAs} has no Component or Resource${name ? ` named ${name}` : ''}.`,
    );
  if (found.length > 1)
    return unreadable(
      `${shownAs} has ${found.length} Components and Resources. Give the name of one.`,
    );
  const entity = { ref: refOfEntity(only) };
  try {
    repository = onboard(repository, entity);
    const document = theEntity(repository, entity);
    const operations = Object.entries(settings).flatMap(([key, value]) =>
      ensure(
        document.value,
        ['metadata', 'annotations', `${ANNOTATION_PREFIX}${keySpelt(key)}`],
        value,
      ),
    );
    return parsed(
      repository.withOperations(document, operations).files.get(PATH) ?? text,
    );
  } catch (error) {
    if (error instanceof Refusal) return unreadable(error.message);
    throw error;
  }
}
