/** One line of a Go template that makes YAML. */
export interface TemplateLine {
  text: string;
  /** Of the YAML that it writes. Absent if it writes none. */
  indent?: number;
  /** It has nothing but actions. */
  isAction: boolean;
  /** For an `if`, a `with` or a `range` on lines of its own: the line of each `else`, and of its `end`. */
  block?: { elses: number[]; end: number; hasLastElse: boolean };
}

/** As Go's lexer reads one: the closing braces may be in a string or a comment too. */
const ACTION =
  /\{\{-?\s*\/\*[^]*?\*\/\s*-?\}\}|\{\{(?:"(?:\\.|[^"\\])*"|`[^`]*`|'(?:\\.|[^'\\])*'|[^"`'])*?\}\}/g;
const MASK = '\0';

/** What is inside the braces. */
const pipelineOf = (action: string) =>
  action.replace(/^\{\{-?\s*|\s*-?\}\}$/g, '');

/** With every action blanked out, and each character in its place. */
export const withoutActions = (text: string) =>
  text.replace(ACTION, action => action.replace(/[^\n]/g, MASK));

/** A scalar of a template as one pipeline that gives its text. `undefined` if it has no action, or one that only controls. */
export function asPipeline(scalar: string): string | undefined {
  const pipelines = (scalar.match(ACTION) ?? []).map(action =>
    pipelineOf(action).replace(/\s*\|\s*s?quote$/, ''),
  );
  if (
    pipelines.length === 0 ||
    pipelines.some(one => /^(if|with|range|else|end)\b/.test(one))
  )
    return undefined;
  const parts = scalar
    .split(ACTION)
    .flatMap((text, at) => [
      ...(text ? [JSON.stringify(text)] : []),
      ...(at < pipelines.length ? [`(${pipelines[at]})`] : []),
    ]);
  return parts.length === 1 ? pipelines[0] : `print ${parts.join(' ')}`;
}

export function linesOfTemplate(template: string): TemplateLine[] {
  const masked = withoutActions(template).split('\n');
  const lines = template.split('\n').map((text, at): TemplateLine => {
    const own = masked[at] ?? '';
    const isAction =
      own.includes(MASK) && own.replaceAll(MASK, '').trim() === '';
    const [, piped] = /\bn?indent\s+(\d+)/.exec(text) ?? [];
    const written = /^\s*(#|$)/.test(own) ? undefined : own.search(/\S/);
    return {
      text: text.replace(/\r$/, ''),
      isAction,
      indent: isAction ? (piped && Number(piped)) || undefined : written,
    };
  });
  const open: { start: number; elses: number[]; hasLastElse: boolean }[] = [];
  let [at, offset] = [0, 0];
  for (const { 0: action, index } of template.matchAll(ACTION)) {
    at += template.slice(offset, index).split('\n').length - 1;
    offset = index;
    const [, keyword, rest] =
      /^(if|with|range|define|block|else|end)\b([^]*)/.exec(
        pipelineOf(action),
      ) ?? [];
    const inner = open.at(-1);
    if (keyword === 'else' && inner) {
      inner.elses.push(at);
      inner.hasLastElse = !rest;
    } else if (keyword === 'end') {
      const { start, ...block } = open.pop() ?? {
        start: at,
        elses: [],
        hasLastElse: false,
      };
      const line = lines[start];
      if (
        line &&
        start < at &&
        [start, ...block.elses, at].every(one => lines[one]?.isAction)
      )
        line.block = { ...block, end: at };
    } else if (keyword && keyword !== 'else')
      open.push({ start: at, elses: [], hasLastElse: false });
  }
  return lines;
}
