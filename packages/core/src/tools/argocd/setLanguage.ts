import { dig, nested, StringMap } from '../../model';
import { Site } from '../../repository';
import { fill, flattened, isFilledIn, withTexts } from './variables';

/** The parameters of one Application of a set. */
export interface Generated {
  /** As Argo CD has them: nested for Go templates, and else flat. */
  parameters: object;
  /** The same, by the names that a template uses. */
  values: StringMap;
  /** The kind of a generator that could not be run, so that there are parameters beside these. */
  open?: string;
  /** A list names this cluster, and nothing tells whether the set selects it. */
  isGuess?: boolean;
}

/** The one function of Argo CD's that Helm lacks, and that can be written in its language. */
const HELPERS =
  '{{ define "normalize" }}{{ regexReplaceAll "[^-a-z0-9.]" (lower .) "-" | trunc 253 | trimAll "-." }}{{ end }}';
const ACTION = /\{\{[^]*?\}\}/g;
const withHelpers = (text: string) =>
  text.replace(ACTION, action =>
    action.replace(
      /("(?:\\.|[^"])*")|(?<![.$\w])normalize\b/g,
      (_, quoted) => quoted ?? 'include "normalize"',
    ),
  );

/** The template language of one ApplicationSet. */
export class SetLanguage {
  readonly isGo: boolean;
  /** The templates that did not run. */
  readonly failed = new Set<string>();

  constructor(
    private readonly site: Site,
    set: unknown,
  ) {
    this.isGo = dig(set, 'spec', 'goTemplate') === true;
  }

  generated(
    given: object,
    about: Omit<Generated, 'parameters' | 'values'> = {},
  ): Generated {
    const values = flattened(given);
    return { ...about, values, parameters: this.isGo ? given : values };
  }

  /** The parameters that have these values. */
  parametersOf(values: StringMap): object[] {
    return Object.entries(values).map(
      ([name, value]) =>
        nested(this.isGo ? name.split('.') : [name], value) as object,
    );
  }

  /** What turns on a parameter that is not known stays as it is. */
  fill(text: string, { parameters, values, open, isGuess }: Generated): string {
    if (isFilledIn(text)) return text;
    const plain = fill(text, values);
    if (!this.isGo || (isFilledIn(plain) && !/\s\{\{-|-\}\}\s/.test(text)))
      return plain;
    const names = (text.match(ACTION) ?? []).flatMap(
      action => action.match(/(?<=[\s({]\$?\.)\w+/g) ?? [],
    );
    if ((open || isGuess) && !names.every(name => name in parameters))
      return plain;
    const result = this.site.answers.goTemplate({
      text: withHelpers(text),
      parameters,
      helpers: HELPERS,
    });
    if (result === undefined) this.failed.add(text);
    return result ?? plain;
  }

  fillAll(value: unknown, one: Generated): unknown {
    return withTexts(value, text => this.fill(text, one));
  }
}
