import { Api } from '../cluster/api';
import { hashOf } from './hash';
import { Repository } from './repository';

/**
 * Simulated: the pipeline that applies the folder `cluster`. It applies only what a commit changed, so a change
 * made with kubectl stands until then.
 */
export class Bootstrap {
  readonly #applied = new Set<string>();

  constructor(
    private readonly api: Api,
    private readonly repository: Repository,
  ) {}

  async runOnce(): Promise<void> {
    const objects = await this.repository.render('cluster', {
      name: 'cluster',
      namespace: 'default',
    });
    const current = objects.map(object => hashOf(object));
    for (const object of objects) {
      if (this.#applied.has(hashOf(object))) continue;
      await this.api.apply(object, { manager: 'kubectl', force: true });
      this.#applied.add(hashOf(object));
    }
    for (const hash of this.#applied)
      if (!current.includes(hash)) this.#applied.delete(hash);
  }
}
