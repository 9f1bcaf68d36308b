import { Repository } from '../files/repository';
import { Chart, Recipe } from './delivery';

/** Short keys that are equal where the inputs are. Each text gets a number, so that no key copies one. */
export class RecipeKeys {
  readonly #numbers = new Map<unknown, number>();
  readonly #ofFiles = new WeakMap<Repository, number>();
  readonly #ofRecipes = new WeakMap<Recipe, number>();

  of(recipe: Recipe): number {
    const {
      files,
      reads,
      given,
      manifests,
      chart,
      inflated,
      kustomizations,
      variables,
      unseen,
      unsure,
    } = recipe;
    const key =
      this.#ofRecipes.get(recipe) ??
      this.#numberOf(
        JSON.stringify([
          this.ofFiles(files),
          [...reads].filter(([name, path]) => name !== path),
          given?.map(({ value }) => value),
          chart && [chart.title, this.ofChart(chart), chart.absent],
          inflated?.map(one => this.of(one.recipe)),
          [manifests, kustomizations, variables, unseen, unsure],
        ]),
      );
    this.#ofRecipes.set(recipe, key);
    return key;
  }

  ofChart({ files, name, namespace, values, options }: Chart): string {
    return JSON.stringify([
      this.ofFiles(files),
      name,
      namespace,
      values.map(text => this.#numberOf(text)),
      options,
    ]);
  }

  ofFiles(files: Repository): number {
    const key =
      this.#ofFiles.get(files) ??
      this.#numberOf(
        [...files.files, ...(files.extras.attachments ?? [])]
          .flatMap(entry => entry.map(part => this.#numberOf(part)))
          .join(),
      );
    this.#ofFiles.set(files, key);
    return key;
  }

  #numberOf(value: unknown): number {
    if (!this.#numbers.has(value)) this.#numbers.set(value, this.#numbers.size);
    return this.#numbers.get(value) ?? 0;
  }
}
