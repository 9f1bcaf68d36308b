import { dig, nested } from '../../model';
import {
  applyOperation,
  blockLines,
  ChartMade,
  Document,
  isTemplated,
  Operation,
  Path,
  refTo,
  Refusal,
  Repository,
  rewrite,
  styleOf,
  textAt,
  theOnly,
  valueAt,
} from '../../repository';
import { fact } from './reasons';

/** `wish` gives what is still to be done to an Application's spec. */
type SpecWish = (spec: unknown) => Operation[];

const indentOf = (line: string) => line.search(/\S/);
const isContent = (line: string) => /^\s*[^\s#{]/.test(line);

/** The values that a template passes on for a field of the spec: from the chart's root, or from one app's entry. */
function passedOn(template: string, field: string[]) {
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

function placeInValues(
  repository: Repository,
  { value, valueFiles }: ChartMade,
  passed: NonNullable<ReturnType<typeof passedOn>>,
) {
  const documents = valueFiles.flatMap(path =>
    repository.documentsAt(path).slice(0, 1),
  );
  const last = documents.at(-1);
  if (last && passed.isFromRoot) return { document: last, path: passed.path };
  for (const document of documents.toReversed()) {
    const [entry] = entriesFor(refTo(value).name, document.value);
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
    fact('argocd.chart-lacks-entry', {
      field: passed.field.join('.'),
      name: refTo(value).name,
    }),
    documents,
  );
}

/** In the block that begins after the line `after`, and is indented by `indent`. */
function lineOfKey(
  lines: string[],
  key: string,
  after: number,
  indent: number,
): number {
  const isIt = (line = '') => line.startsWith(`${' '.repeat(indent)}${key}:`);
  const found = lines.findIndex(
    (line, index) =>
      index > after &&
      (isIt(line) || (isContent(line) && indentOf(line) < indent)),
  );
  return isIt(lines[found]) ? found : -1;
}

/** Right below its parent's key, since the end of a block may be inside a condition. */
function withItemInTemplate(
  template: Document,
  path: string[],
  item: unknown,
): string {
  const style = styleOf(template.text);
  const lines = template.text.split(style.newline);
  const wanted = blockLines([item], style)
    .map(line => line.trim())
    .join('\n');
  if (
    lines
      .map(line => line.trim())
      .join('\n')
      .includes(`${wanted}\n`)
  )
    return template.text;
  let [at, depth, inner] = [-1, 0, 0];
  for (const key of path) {
    const found = lineOfKey(lines, key, at, inner);
    if (found < 0) break;
    const own = lines[found] ?? '';
    if (/:\s*[^\s#]/.test(own)) {
      const changed = isTemplated({ text: own })
        ? undefined
        : rewrite(
            own.trimStart(),
            { op: 'append', path: path.slice(depth), value: item },
            style,
          );
      if (changed === undefined)
        throw new Refusal(
          'templated',
          fact('argocd.chart-computes-field', { key }),
          [template],
        );
      return own.includes(String(item))
        ? template.text
        : lines
            .with(found, changed.trimEnd().replace(/^/gm, ' '.repeat(inner)))
            .join(style.newline);
    }
    const next = lines.slice(found + 1).find(isContent) ?? '';
    const isChild =
      indentOf(next) > inner || next.startsWith(`${' '.repeat(inner)}- `);
    [at, depth, inner] = [
      found,
      depth + 1,
      isChild ? indentOf(next) : inner + style.indent,
    ];
  }
  if (at < 0)
    throw new Refusal('templated', fact('argocd.chart-lacks-spec'), [template]);
  const added = blockLines(
    nested(path.slice(depth), [item]) as object,
    style,
  ).map(line => ' '.repeat(inner) + line);
  return lines.toSpliced(at + 1, 0, ...added).join(style.newline);
}

function templateOf(
  repository: Repository,
  { template, value }: ChartMade,
): Document {
  const { kind, name } = refTo(value);
  const all = repository
    .documentsAt(template)
    .filter(({ text }) =>
      new RegExp(`^kind:\\s*["']?${kind}\\b`, 'm').test(text),
    );
  const named = all.filter(({ text }) =>
    new RegExp(
      `^\\s+name:\\s*["']?${name.replace(/\W/g, '\\$&')}["']?\\s*(#.*)?$`,
      'm',
    ).test(text),
  );
  if (all.length === 0)
    throw new Refusal(
      'templated',
      fact('argocd.chart-packed', { kind, name }),
      [{ path: template }],
    );
  return theOnly(
    named.length > 0 ? named : all,
    `The template of the ${kind} ${name}`,
  );
}

/** An Application that a chart renders: in the values where the template passes the field on, and else in the template. */
export function editChartMade(
  original: Repository,
  made: ChartMade,
  wish: SpecWish,
): Repository {
  const rendered = dig(made.value, 'spec');
  const fields = [['ignoreDifferences'], ['syncPolicy', 'syncOptions']];
  return fields.reduce((repository, field) => {
    const template = templateOf(repository, made);
    const passed = passedOn(template.text, field);
    const wishFor = (spec: unknown) =>
      wish(spec).filter(({ path }) => path[0] === field[0]);
    if (wishFor(rendered).length === 0) return repository;
    if (!passed) {
      const text = wishFor(rendered).reduce(
        (current, operation) =>
          withItemInTemplate(
            { ...template, text: current },
            ['spec', ...field],
            dig(operation, 'value'),
          ),
        template.text,
      );
      return repository.withText(template, text);
    }
    const { document, path } = placeInValues(repository, made, passed);
    const written = valueAt(document.value, path);
    const spec = written
      ? applyOperation(rendered, {
          op: 'set',
          path: passed.field,
          value: written,
        })
      : rendered;
    const operations = wishFor(spec);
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
  }, original);
}
