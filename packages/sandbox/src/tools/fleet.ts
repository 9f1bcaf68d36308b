import { KubeObject } from '../cluster/api';
import { isInside, pathsAt, without } from './fields';
import { hashOf } from './hash';
import { asHelmRelease, withMarks } from './marks';
import { kustomize } from './repository';
import { StandIn, SyncOptions } from './standIn';

type BundleDeployment = KubeObject & {
  spec: {
    correctDrift?: { enabled?: boolean };
    options: {
      defaultNamespace: string;
      diff?: { comparePatches?: { kind: string; jsonPointers?: string[] }[] };
    };
  };
  status?: { display?: { state?: string } };
};

const manager = 'fleetagent';

/** Deploys the chart in `fleet/<name>` by server-side apply, and rolls drift back with a patch, as Helm does for Fleet. */
export class Fleet extends StandIn<BundleDeployment> {
  protected items() {
    return this.api.list<BundleDeployment>({
      apiVersion: 'fleet.cattle.io/v1alpha1',
      kind: 'BundleDeployment',
    });
  }

  protected async reconcile(
    bundle: BundleDeployment,
    asked: SyncOptions,
  ): Promise<void> {
    const {
      spec,
      metadata: { name },
    } = bundle;
    const folder = `fleet/${name}`;
    const revision = this.repository.revisionOf(folder);
    await this.whenDue(
      bundle,
      { ...asked, revision, interval: '5s' },
      async deploy => {
        const objects = await this.#render(
          folder,
          name,
          spec.options.defaultNamespace,
        );
        let state = 'Ready';
        for (const wanted of objects) {
          const hidden = (spec.options.diff?.comparePatches ?? [])
            .filter(({ kind }) => kind === wanted.kind)
            .flatMap(({ jsonPointers }) => pathsAt(jsonPointers));
          if (deploy) await this.api.apply(wanted, { manager, force: true });
          else if (
            isInside(without(wanted, hidden), await this.api.get(wanted))
          )
            continue;
          else if (spec.correctDrift?.enabled)
            await this.api.patch(wanted, wanted, {
              manager,
              type: 'strategic',
            });
          else state = 'Modified';
        }
        const resources = objects.map(({ kind, metadata }) => ({
          kind,
          namespace: metadata.namespace,
          name: metadata.name,
        }));
        if (deploy || state !== bundle.status?.display?.state)
          await this.api.patch(
            bundle,
            {
              spec: { deploymentID: revision },
              status: {
                ready: true,
                display: { state },
                resources,
                appliedDeploymentID: revision,
              },
            },
            { manager },
          );
      },
    );
  }

  async #render(
    folder: string,
    name: string,
    namespace: string,
  ): Promise<KubeObject[]> {
    let objects = await this.repository.render(folder, { name, namespace });
    const dir = this.repository.readYaml<{ kustomize?: { dir?: string } }>(
      folder,
      'fleet.yaml',
    )?.kustomize?.dir;
    const kustomization =
      dir &&
      this.repository.readYaml<object>(folder, dir, 'kustomization.yaml');
    if (kustomization) objects = await kustomize(objects, kustomization);
    const marks = {
      labels: { 'objectset.rio.cattle.io/hash': hashOf(name) },
      annotations: { 'objectset.rio.cattle.io/id': `default-${name}` },
    };
    return objects.map(object =>
      withMarks(asHelmRelease(object, name, namespace), marks),
    );
  }
}
