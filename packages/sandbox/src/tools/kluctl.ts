import { KubeObject } from '../cluster/api';
import { withMarks } from './marks';
import { READY, StandIn, SyncOptions } from './standIn';

type KluctlDeployment = KubeObject & {
  spec: {
    source: { git: { path: string } };
    deployInterval?: string;
    suspend?: boolean;
  };
};

/** Applies server-side when the source changes, and at each `deployInterval`. */
export class Kluctl extends StandIn<KluctlDeployment> {
  protected items() {
    return this.api.list<KluctlDeployment>({
      apiVersion: 'gitops.kluctl.io/v1beta1',
      kind: 'KluctlDeployment',
    });
  }

  protected async reconcile(
    item: KluctlDeployment,
    asked: SyncOptions,
  ): Promise<void> {
    const {
      spec,
      metadata: { name, namespace = '' },
    } = item;
    if (spec.suspend) return;
    const { path } = spec.source.git;
    const manager = 'kluctl';
    await this.whenDue(
      item,
      {
        ...asked,
        revision: this.repository.revisionOf(path),
        interval: spec.deployInterval,
      },
      async changed => {
        const marks = {
          namespace,
          labels: { 'kluctl.io/discriminator': name },
          annotations: { 'kluctl.io/deployment-item-dir': '.' },
        };
        for (const object of await this.repository.render(path, {
          name,
          namespace,
        }))
          await this.api.apply(withMarks(object, marks), {
            manager,
            force: true,
          });
        if (changed)
          await this.api.patch(
            item,
            { status: { ...READY, targetKey: { discriminator: name } } },
            { manager },
          );
      },
    );
  }
}
