import { dig } from '../../model';
import {
  applyOperation,
  Chart,
  Operation,
  Path,
  Placed,
  refTo,
  Refusal,
  Repository,
  textAt,
  valueAt,
} from '../../repository';
import { fact } from './reasons';

/** The values that a template passes on for a field of the spec: from the chart's root, or from one app's entry. */
export function passedOn(template: string, field: string[]) {
  for (const length of [field.length, 1]) {
    const key = field[length - 1];
    const [, expression] =
      new RegExp(`\\{\\{[^}]*?((?:\\.\\w+)*\\.${key})(?![\\w.])`).exec(
        template,
      ) ?? [];
    if (!expression) continue;
    const [first, ...rest] = expression.slice(1).split('.');
    return {
      field: field.slice(0, length),
      isFromRoot: first === 'Values',
      path: first === 'Values' ? rest : [first ?? '', ...rest],
    };
  }
  return undefined;
}

/** The maps in the values that stand for this app, by their name or their key. The longest match comes first. */
function entriesFor(
  name: string,
  values: unknown,
  path: Path = [],
): { path: Path; length: number }[] {
  if (typeof values !== 'object' || values === null || path.length > 4)
    return [];
  const own = textAt(values, 'name') ?? path.at(-1);
  const isIt =
    !Array.isArray(values) &&
    typeof own === 'string' &&
    `-${name}-`.includes(`-${own}-`);
  return [
    ...(isIt ? [{ path, length: own.length }] : []),
    ...Object.entries(values).flatMap(([key, inner]) =>
      entriesFor(name, inner, [
        ...path,
        Array.isArray(values) ? Number(key) : key,
      ]),
    ),
  ].sort((a, b) => b.length - a.length);
}

type Passed = NonNullable<ReturnType<typeof passedOn>>;

function placeInValues(
  repository: Repository,
  { homes, valueFiles }: Chart,
  name: string,
  passed: Passed,
) {
  const documents = [homes.get('values.yaml') ?? [], valueFiles]
    .flat()
    .flatMap(path => repository.documentsAt(path).slice(0, 1));
  const last = documents.at(-1);
  if (last && passed.isFromRoot) return { document: last, path: passed.path };
  for (const document of documents.toReversed()) {
    const [entry] = entriesFor(name, document.value);
    // Helm merges maps, so the environment's own file can add to an entry that another has. It replaces lists.
    if (last && entry)
      return {
        document: entry.path.some(part => typeof part === 'number')
          ? document
          : last,
        path: [...entry.path, ...passed.path],
      };
  }
  throw new Refusal(
    'templated',
    fact('argocd.chart-lacks-entry', { field: passed.field.join('.'), name }),
    documents,
  );
}

/** `wish` gives what is still to be done to that field of an Application's spec. */
export function editValues(
  repository: Repository,
  chart: Chart,
  app: Placed,
  passed: Passed,
  wish: (spec: unknown) => Operation[],
): Repository {
  const rendered = dig(app.value, 'spec');
  const { document, path } = placeInValues(
    repository,
    chart,
    refTo(app.value).name,
    passed,
  );
  const written = valueAt(document.value, path);
  const spec = written
    ? applyOperation(rendered, {
        op: 'set',
        path: passed.field,
        value: written,
      })
    : rendered;
  const operations = wish(spec);
  return repository.withOperations(
    document,
    // A new value takes the place of a default, and so must repeat it.
    written
      ? operations.map(one => ({
          ...one,
          path: [...path, ...one.path.slice(passed.field.length)],
        }))
      : [
          {
            op: 'set',
            path,
            value: valueAt(
              operations.reduce(applyOperation, spec),
              passed.field,
            ),
          },
        ],
  );
}
