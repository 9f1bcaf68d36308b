import { listAt, parseYaml } from '../../model';
import { Renderer } from './renderer';

export interface GoTemplate {
  text: string;
  parameters: object;
  /** Named templates that it may include. */
  helpers: string;
}

/** Finding the templates that fail takes a run for each half, so a repository full of them must not go on. */
const MOST_FAILED_RUNS = 200;

/** Runs Go templates with Sprig's functions, by making a chart of them: Helm is that very engine. */
export class GoTemplates {
  #batch:
    | { jobs: GoTemplate[]; results: Promise<(string | undefined)[]> }
    | undefined;
  #failedRuns = 0;

  constructor(private readonly renderer: Renderer) {}

  /** All that are asked for in one go share one run. */
  async run(job: GoTemplate): Promise<string | undefined> {
    if (!this.#batch) {
      const jobs: GoTemplate[] = [];
      const results = Promise.resolve().then(() => {
        this.#batch = undefined;
        return this.#runAll(jobs);
      });
      this.#batch = { jobs, results };
    }
    const { jobs, results } = this.#batch;
    const index = jobs.push(job) - 1;
    return (await results)[index];
  }

  async #runAll(jobs: GoTemplate[]): Promise<(string | undefined)[]> {
    const texts = [...new Set(jobs.map(({ text }) => text))];
    const calls = jobs.map(({ text, parameters }) => ({
      name: `${texts.indexOf(text)}`,
      parameters,
    }));
    const files = new Map([
      ['Chart.yaml', 'apiVersion: v2\nname: templates\nversion: 0.0.0\n'],
      // As a file, since Helm drops the nulls of its values.
      ['calls.json', JSON.stringify({ calls })],
      [
        'templates/_helpers.tpl',
        [...new Set(jobs.map(({ helpers }) => helpers))].join(''),
      ],
      ...texts.map(
        (text, index) =>
          [
            `templates/_${index}.tpl`,
            `{{ define "${index}" }}${text}{{ end }}`,
          ] as const,
      ),
      [
        'templates/results.yaml',
        'results:\n{{- range (.Files.Get "calls.json" | fromJson).calls }}\n- {{ include .name .parameters | toJson }}\n{{- end }}\n',
      ],
    ]);
    try {
      const output = parseYaml(
        await this.renderer.helm(files, {
          name: 'templates',
          namespace: 'default',
          values: [],
          options: [],
        }),
      );
      return listAt(output.ok && output.value.find(Boolean), 'results').map(
        String,
      );
    } catch {
      if (jobs.length === 1 || ++this.#failedRuns > MOST_FAILED_RUNS)
        return jobs.map(() => undefined);
      const half = Math.ceil(jobs.length / 2);
      const halves = [jobs.slice(0, half), jobs.slice(half)];
      return (await Promise.all(halves.map(some => this.#runAll(some)))).flat();
    }
  }
}
