import { Parsed, StringMap, unreadable } from '../../model';
import { Repository } from '../files/repository';
import { GoTemplate, GoTemplates } from './goTemplates';
import { Renderer } from './renderer';

/** A chart that the repository names and does not have. */
export interface ChartRef {
  name: string;
  /** A version, or a range of them. */
  version?: string;
  /** The URL of a chart repository, or of an OCI registry's folder. */
  repository?: string;
}

/** A chart's files, with its Chart.yaml at the root. */
export interface StandIn {
  files: Repository;
  /** Its version, if that is not one that was asked for. */
  otherVersion?: string;
}

export interface LiveQuery {
  kind: string;
  group: string;
  versions: string[];
  plural: string;
  namespace?: string;
  name?: string;
  labelSelector?: string;
}

/** What the repository needs and does not have, as far as the user or a cluster gives it. */
export interface Outside {
  /** For the root chart, as YAML. */
  values?: string[];
  /** Likewise, as `helm --set` takes them. */
  sets?: string[];
  variables?: StringMap;
  chart?(ref: ChartRef): Promise<Parsed<StandIn>>;
  /** The objects of a cluster. `undefined` if they may not be read. */
  objects?(query: LiveQuery): Promise<unknown[] | undefined>;
}

/** Lets code that cannot wait ask for what takes time. It gets `undefined` at first, and `settle` runs it again. */
export class Answers {
  readonly #asked = new Map<
    string,
    { value?: unknown; pending?: Promise<void> }
  >();
  readonly #templates: GoTemplates;
  #awaited = new Set<Promise<void>>();

  constructor(
    readonly outside: Outside,
    renderer: Renderer,
  ) {
    this.#templates = new GoTemplates(renderer);
  }

  /** Whether every question of this run has had its answer. */
  get isSettled(): boolean {
    return this.#awaited.size === 0;
  }

  async settle<T>(work: () => T): Promise<T> {
    for (;;) {
      const awaited = (this.#awaited = new Set());
      const result = work();
      if (awaited.size === 0) return result;
      await Promise.all(awaited);
    }
  }

  chart(ref: ChartRef): Parsed<StandIn> {
    const { outside } = this;
    return (
      (outside.chart &&
        this.#ask(['chart', ref], async () => outside.chart?.(ref))) ??
      unreadable('')
    );
  }

  live(query: LiveQuery): unknown[] | undefined {
    const { outside } = this;
    return (
      outside.objects &&
      this.#ask(['live', query], async () => outside.objects?.(query))
    );
  }

  /** `undefined` for one that does not run. */
  goTemplate(template: GoTemplate): string | undefined {
    return this.#ask(['template', template], () =>
      this.#templates.run(template),
    );
  }

  #ask<T>(question: unknown[], load: () => Promise<T>): T | undefined {
    const key = JSON.stringify(question);
    let answer = this.#asked.get(key);
    if (!answer) {
      const pending = load().then(
        value => void this.#asked.set(key, { value }),
      );
      this.#asked.set(key, (answer = { pending }));
    }
    if (answer.pending) this.#awaited.add(answer.pending);
    return answer.value as T | undefined;
  }
}
