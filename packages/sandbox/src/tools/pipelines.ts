import { StandIn, SyncOptions } from './standIn';

type Folder = { metadata: { name: string } };

/** kapp and Helm have no controller. A pipeline deploys `<tool>/<name>` into the namespace `<name>` when its files change. */
export abstract class Pipeline extends StandIn<Folder> {
  protected abstract readonly tool: string;

  protected async items() {
    return this.repository
      .foldersIn(this.tool)
      .map(name => ({ metadata: { name } }));
  }

  protected reconcile(item: Folder, { again }: SyncOptions): Promise<void> {
    const folder = `${this.tool}/${item.metadata.name}`;
    return this.whenDue(
      item,
      {
        revision: this.repository.revisionOf(folder),
        interval: again ? '0s' : undefined,
      },
      () => this.deploy(folder, item.metadata.name),
    );
  }

  protected abstract deploy(folder: string, name: string): Promise<void>;
}

/** The real helm. */
export class Helm extends Pipeline {
  protected readonly tool = 'helm';

  protected async deploy(folder: string, name: string): Promise<void> {
    await this.plane.helm([
      'upgrade',
      '--install',
      name,
      this.repository.pathOf(folder),
      '-n',
      name,
    ]);
  }
}
