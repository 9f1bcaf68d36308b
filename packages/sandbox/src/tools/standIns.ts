import { ControlPlane } from '../cluster/controlPlane';
import { ArgoCd } from './argoCd';
import { Fleet } from './fleet';
import { FluxHelmReleases, FluxKustomizations } from './flux';
import { Kapp } from './kapp';
import { Kluctl } from './kluctl';
import { Helm } from './pipelines';
import { Repository } from './repository';

export function createStandIns(plane: ControlPlane, folder: string) {
  const repository = new Repository(folder);
  return {
    argocd: new ArgoCd(plane, repository),
    kustomization: new FluxKustomizations(plane, repository),
    helmRelease: new FluxHelmReleases(plane, repository),
    fleet: new Fleet(plane, repository),
    kapp: new Kapp(plane, repository),
    kluctl: new Kluctl(plane, repository),
    helm: new Helm(plane, repository),
  };
}
