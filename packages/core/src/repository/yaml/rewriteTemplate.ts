import { nested } from '../../model';
import { rewrite } from './rewrite';
import { blockLines, Style, styleOf } from './style';
import { linesOfTemplate, TemplateLine, withoutActions } from './templateLines';

/** What to add to a list of the YAML that a Go template makes. */
export interface Addition {
  path: string[];
  items: unknown[];
  /** A pipeline that is true where they are wanted. */
  condition?: string;
}

interface Splice {
  at: number;
  replaces?: number;
  lines: string[];
}

/** The key whose value the template works out, so that nothing can be added to it. */
export class ComputedKey extends Error {}

const indented = (lines: string[], spaces: number) =>
  lines.map(line => ' '.repeat(spaces) + line);
const squashed = (text: string) => text.replace(/[\s"'[\]{},-]/g, '');

class Appender {
  constructor(
    private readonly lines: TemplateLine[],
    private readonly addition: Addition,
    private readonly style: Style,
  ) {}

  /** The splices for the key at `depth`, which is among the lines from `from` up to `to`, or is missing there. */
  within(from: number, to: number, depth: number, indent: number): Splice[] {
    const isKey = ({ text }: TemplateLine) =>
      text.startsWith(`${' '.repeat(indent)}${this.addition.path[depth]}:`);
    const isOutside = (line: TemplateLine) => (line.indent ?? indent) < indent;
    for (let at = from; at < to; at++) {
      const line = this.lines[at] as TemplateLine;
      if (isKey(line)) return this.#below(at, to, depth, indent);
      if (isOutside(line)) break;
      if (!line.block) continue;
      const { elses, end, hasLastElse } = line.block;
      const first = this.lines
        .slice(at, end)
        .find(one => isKey(one) || isOutside(one));
      if (first && isOutside(first)) break;
      // Each branch must have the items, and so must the case in which none is taken.
      if (first && depth > 0)
        return [
          ...[at, ...elses].flatMap((start, index) =>
            this.within(start + 1, elses[index] ?? end, depth, indent),
          ),
          ...(hasLastElse
            ? []
            : [
                {
                  at: end,
                  lines: [
                    ...indented(['{{- else }}'], indent),
                    ...this.#new(depth, indent),
                  ],
                },
              ]),
        ];
      if (!first) at = end;
    }
    // Right below its parent's key, since the end of a block may be inside a condition.
    return depth === 0 ? [] : [{ at: from, lines: this.#new(depth, indent) }];
  }

  #guarded(
    lines: string[],
    indent: number,
    otherwise: string[] = [],
  ): string[] {
    const { condition } = this.addition;
    const rest = otherwise.length > 0 ? ['{{- else }}', ...otherwise] : [];
    return indented(
      condition
        ? [`{{- if ${condition} }}`, ...lines, ...rest, '{{- end }}']
        : lines,
      indent,
    );
  }

  #new(depth: number, indent: number): string[] {
    const { path, items } = this.addition;
    return this.#guarded(
      blockLines(nested(path.slice(depth), items), this.style),
      indent,
    );
  }

  #below(at: number, to: number, depth: number, indent: number): Splice[] {
    const { path, items } = this.addition;
    const own = this.lines[at]?.text.trimStart() ?? '';
    if (/^[^:]*:\s*[^\s#]/.test(own)) {
      const changed = items.reduce<string | undefined>(
        (text, value) =>
          text &&
          rewrite(
            text,
            { op: 'append', path: path.slice(depth), value },
            this.style,
          ),
        withoutActions(own) === own ? own : undefined,
      );
      if (changed === undefined) throw new ComputedKey(path[depth]);
      return [
        {
          at,
          replaces: 1,
          lines: this.#guarded(changed.trimEnd().split(/\r?\n/), indent, [own]),
        },
      ];
    }
    const next = this.lines
      .slice(at + 1)
      .find(line => line.indent !== undefined);
    const isChild =
      next?.indent !== undefined &&
      (next.indent > indent || next.text.startsWith(`${' '.repeat(indent)}- `));
    const inner = isChild ? (next.indent ?? 0) : indent + this.style.indent;
    return depth + 1 === path.length
      ? [{ at: at + 1, lines: this.#new(depth + 1, inner) }]
      : this.within(at + 1, to, depth + 1, inner);
  }
}

/** The template with the items in that list, unless it has them already. `undefined` if it has no line for the path's first key. */
export function appendInTemplate(
  template: string,
  addition: Addition,
): string | undefined {
  const style = styleOf(template);
  const { condition } = addition;
  const parts = condition
    ? template
        .split(`{{- if ${condition} }}`)
        .slice(1)
        .map(part => part.replace(/\{\{[^]*/, ''))
    : [template];
  const items = addition.items.filter(item => {
    const wanted = squashed(blockLines([item], style).join(''));
    return !parts.some(part => squashed(part).includes(wanted));
  });
  if (items.length === 0) return template;
  const lines = linesOfTemplate(template);
  const splices = new Appender(lines, { ...addition, items }, style).within(
    0,
    lines.length,
    0,
    0,
  );
  return splices.length === 0
    ? undefined
    : splices
        .reduceRight(
          (all, { at, replaces = 0, lines: added }) =>
            all.toSpliced(at, replaces, ...added),
          lines.map(({ text }) => text),
        )
        .join(style.newline);
}
