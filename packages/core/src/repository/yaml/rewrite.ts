import {
  isCollection,
  isMap,
  isScalar,
  isSeq,
  Node,
  Pair,
  parseDocument,
  Scalar,
  YAMLMap,
  YAMLSeq,
} from 'yaml';
import { isSameJson, nested, parseYaml } from '../../model';
import { applyOperation, Operation } from './operations';
import { blockLines, flowText, Style } from './style';

type Collection = YAMLMap<Node, Node | null> | YAMLSeq<Node>;
type Item = Node | Pair<Node, Node | null>;

const startOf = (item: Item) =>
  ('key' in item ? item.key : item).range?.[0] ?? 0;
const isEmpty = (node: Node | null) =>
  !node ||
  (isScalar(node)
    ? node.value === null
    : isCollection(node) && node.items.length === 0);

/** Changes the characters of one YAML document that must change. Printing it anew would lose its layout. */
class Rewriter {
  constructor(
    private readonly text: string,
    private readonly style: Style,
  ) {}

  /** `undefined` where the path leads through an alias or a scalar. */
  apply(parent: Collection, operation: Operation): string | undefined {
    const [key, ...path] = operation.path;
    const leaf = () =>
      operation.op === 'append'
        ? [operation.value]
        : 'value' in operation && operation.value;
    if (key === undefined)
      return isSeq(parent) ? this.#add(parent, leaf()) : undefined;

    const item = isMap(parent)
      ? parent.items.findLast(pair => String(pair.key) === String(key))
      : parent.items[Number(key)];
    if (!item)
      return operation.op === 'remove'
        ? undefined
        : this.#add(parent, nested(operation.path, leaf()));
    const node = 'key' in item ? item.value : item;
    if (path.length === 0 && operation.op === 'remove')
      return this.#remove(parent, item);
    if (
      path.length === 0 &&
      operation.op === 'set' &&
      isScalar(node) &&
      !isEmpty(node)
    )
      return this.#replace(node, operation.value);
    if (isEmpty(node) && !parent.flow && 'key' in item)
      return this.#fill(item, nested(path, leaf()));
    return isCollection(node)
      ? this.apply(node as Collection, { ...operation, path })
      : undefined;
  }

  #splice(from: number, until: number, inserted: string): string {
    return this.text.slice(0, from) + inserted + this.text.slice(until);
  }

  #lineStart(at: number): number {
    return at === 0 ? 0 : this.text.lastIndexOf('\n', at - 1) + 1;
  }

  #lineEnd(at: number): number {
    return at + this.text.slice(at).search(/\r?\n|$/);
  }

  /** After its last character, before any comment or blank line that the parser counts with it. */
  #endOf(item: Item): number {
    if ('key' in item) {
      const isWritten =
        item.value?.range && item.value.range[1] > item.value.range[0];
      return item.value && isWritten
        ? this.#endOf(item.value)
        : this.text.indexOf(':', item.key.range?.[1]) + 1;
    }
    const last =
      isCollection(item) && !item.flow
        ? (item.items.at(-1) as Item)
        : undefined;
    return last
      ? this.#endOf(last)
      : this.text.slice(0, item.range?.[1]).trimEnd().length;
  }

  /** The lines to put after one that ends. */
  #following(lines: string[], column: number): string {
    return lines
      .map(line => this.style.newline + (line && ' '.repeat(column) + line))
      .join('');
  }

  #add(parent: Collection, value: unknown): string {
    const last = parent.items.at(-1);
    if (parent.flow) {
      const at = last ? this.#endOf(last) : startOf(parent) + 1;
      const before =
        last && this.text.slice(this.#lineStart(startOf(last)), startOf(last));
      const gap = before?.trim() === '' ? this.style.newline + before : ' ';
      return this.#splice(
        at,
        at,
        (last ? `,${gap}` : '') + flowText(value, this.style).slice(1, -1),
      );
    }
    const at = this.#lineEnd(this.#endOf(parent));
    const start = last && 'key' in last ? startOf(last) : startOf(parent);
    return this.#splice(
      at,
      at,
      this.#following(
        blockLines(value, this.style),
        start - this.#lineStart(start),
      ),
    );
  }

  /** For `key:`, `key: null`, `key: {}` and `key: []`. */
  #fill(pair: Pair<Node, Node | null>, value: unknown): string {
    const [first = '', ...rest] = blockLines({ k: value }, this.style);
    const afterColon = this.text.indexOf(':', pair.key.range?.[1]) + 1;
    const end = this.#endOf(pair);
    const comment = this.text.slice(end, this.#lineEnd(end));
    const column = startOf(pair) - this.#lineStart(startOf(pair));
    return this.#splice(
      afterColon,
      this.#lineEnd(end),
      first.slice('k:'.length) + comment + this.#following(rest, column),
    );
  }

  #replace(node: Scalar, value: unknown): string {
    const [start, end] = [startOf(node), this.#endOf(node)];
    if (typeof value !== 'string')
      return this.#splice(start, end, flowText(value, this.style));
    if (node.type === Scalar.BLOCK_LITERAL) {
      const headerEnd = this.#lineEnd(start);
      const column =
        /^ *(?=\S)/m.exec(this.text.slice(headerEnd))?.[0].length ?? 0;
      return this.#splice(
        headerEnd,
        end,
        this.#following(value.trimEnd().split('\n'), column),
      );
    }
    if (node.type === Scalar.QUOTE_SINGLE && !value.includes('\n'))
      return this.#splice(start, end, `'${value.replaceAll("'", "''")}'`);
    return this.#splice(
      start,
      end,
      node.type === Scalar.PLAIN
        ? flowText(value, this.style)
        : JSON.stringify(value),
    );
  }

  #remove(parent: Collection, item: Item): string {
    const [start, end] = [startOf(item), this.#endOf(item)];
    if (parent.flow) {
      const items: Item[] = parent.items;
      const [previous, next] = [
        items[items.indexOf(item) - 1],
        items[items.indexOf(item) + 1],
      ];
      return next
        ? this.#splice(start, startOf(next), '')
        : this.#splice(previous ? this.#endOf(previous) : start, end, '');
    }
    const [from, until] = [this.#lineStart(start), this.#lineEnd(end)];
    const removed = this.text.slice(from, until);
    const comments = [...removed.matchAll(/(?:^|\s)(#.*)/g)].map(
      ([, comment = '']) => comment,
    );
    const before = this.text.slice(0, from).replace(/\r?\n$/, '');
    return (
      before +
      this.#following(comments, removed.search(/\S/)) +
      this.text.slice(until)
    );
  }
}

function valueOf(text: string): unknown {
  const documents = parseYaml(text);
  return documents.ok ? documents.value[0] : undefined;
}

// Comments inside a YAML string are kept, so its exact text is expected, bar the last line's end.
const plain = (value: unknown) =>
  JSON.parse(
    JSON.stringify(value ?? null, (_key, inner) =>
      typeof inner === 'string' ? inner.trimEnd() : inner,
    ),
  );

/**
 * The document with one operation made. `undefined` unless it then reads as exactly that and nothing more,
 * which is not so where an anchor, an alias or a merge key shares the place with another.
 */
export function rewrite(
  text: string,
  operation: Operation,
  style: Style,
): string | undefined {
  const { contents } = parseDocument(text, { uniqueKeys: false });
  const changed = isCollection(contents)
    ? new Rewriter(text, style).apply(contents as Collection, operation)
    : undefined;
  return changed !== undefined &&
    isSameJson(
      plain(valueOf(changed)),
      plain(applyOperation(valueOf(text), operation)),
    )
    ? changed
    : undefined;
}
