import { stringify } from 'yaml';

/** How a file is written, so that what is added looks like the rest. */
export interface Style {
  newline: string;
  indent: number;
  indentsLists: boolean;
  singleQuotes: boolean;
  isJson: boolean;
}

export function styleOf(text: string): Style {
  const openers = [
    ...text.matchAll(/^( *)[\w./"'-]+: *(?:#.*)?\r?\n(?=( *)(- |[\w"']))/gm),
  ].map(([, outer = '', inner = '', start]) => ({
    step: inner.length - outer.length,
    isList: start === '- ',
  }));
  const count = (pattern: RegExp) => text.match(pattern)?.length ?? 0;
  return {
    newline: text.includes('\r\n') ? '\r\n' : '\n',
    indent: openers.find(({ step, isList }) => step > 0 && !isList)?.step ?? 2,
    indentsLists: openers.find(({ isList }) => isList)?.step !== 0,
    singleQuotes: count(/[:-] '/g) > count(/[:-] "/g),
    isJson: /^\s*\{\s*"/.test(text),
  };
}

// Kubernetes reads YAML 1.1, in which `on` and `no` need quotes.
const optionsOf = ({ indent, indentsLists, singleQuotes }: Style) =>
  ({
    indent,
    indentSeq: indentsLists,
    singleQuote: singleQuotes,
    lineWidth: 0,
    version: '1.1',
    aliasDuplicateObjects: false,
  }) as const;

export const blockLines = (value: unknown, style: Style) =>
  stringify(value, optionsOf(style)).trimEnd().split('\n');

export function flowText(value: unknown, style: Style): string {
  if (style.isJson) return JSON.stringify(value);
  const options = {
    ...optionsOf(style),
    collectionStyle: 'flow',
    blockQuote: false,
    doubleQuotedAsJSON: true,
  } as const;
  // Inside a list, so that a scalar gets the quotes that it needs there.
  const text = stringify([value], { ...options, flowCollectionPadding: false })
    .trim()
    .slice(1, -1);
  return text.includes('\n') ? JSON.stringify(value) : text;
}
