import { parseYaml } from '../../model';

/** One YAML document of a file. */
export interface Document {
  path: string;
  line: number;
  /** Where `text` begins in the file. */
  offset: number;
  text: string;
  value?: unknown;
  /** Why it is not YAML, if it is not. */
  problem?: string;
}

/** Each by itself, so that one templated document does not hide the others. */
export function documentsIn(path: string, file: string): Document[] {
  const first = file.startsWith('\uFEFF') ? 1 : 0;
  const markers = [...file.matchAll(/^---(?=\s|$)/gm)].map(
    ({ index }) => index,
  );
  const starts = [...new Set([first, ...markers])];
  let line = 1;
  return starts.flatMap((offset, index): Document[] => {
    const text = file.slice(offset, starts[index + 1]);
    const document = { path, line, offset, text };
    line += text.split('\n').length - 1;
    const parsed = parseYaml(text);
    if (!parsed.ok) return [{ ...document, problem: parsed.problem }];
    return parsed.value[0] ? [{ ...document, value: parsed.value[0] }] : [];
  });
}

/** The first line of the document that matches, or else where it begins. */
export function lineWith(
  { path, line, text }: Pick<Document, 'path' | 'line' | 'text'>,
  pattern: RegExp,
) {
  return {
    path,
    line:
      line +
      text.slice(0, Math.max(0, text.search(pattern))).split('\n').length -
      1,
  };
}
