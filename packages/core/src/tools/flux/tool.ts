import { inChargeAmong, ToolDescriptor, worstOf } from '../../repository';
import { fluxDeploys } from './deploys';
import {
  addNamespaceManifest,
  fixFluxIgnore,
  fixFluxPatch,
  fixForce,
  fixPostRenderer,
} from './edit';
import { helmController } from './helmRelease';
import { kustomizeController } from './kustomization';
import {
  FLUX,
  GIT_REPOSITORIES,
  HELM_RELEASES,
  KUSTOMIZATION_CRD,
  KUSTOMIZATIONS,
} from './objects';
import { fluxOrigins } from './origins';
import { fluxSyncs } from './syncs';

const CONTROLLERS = [helmController, kustomizeController];

export const flux: ToolDescriptor = {
  id: 'flux',
  ...FLUX,
  objects: [KUSTOMIZATIONS, HELM_RELEASES, KUSTOMIZATION_CRD, GIT_REPOSITORIES],
  partOf: 'flux',
  images: /(^|\/)(fluxcd\/[^/]+|flux-operator)$/,
  recognise: subject => CONTROLLERS.some(one => one.recognise(subject)),
  judge: subject =>
    worstOf(inChargeAmong(CONTROLLERS, subject), subject) ??
    kustomizeController.judge(subject),
  syncs: fluxSyncs,
  // kustomize-controller takes over the fields of these, and then applies without them.
  removesMarksOf: (manager, by) =>
    kustomizeController.managers.includes(by) &&
    /^(kubectl|before-first-apply)/.test(manager),
  origins: fluxOrigins,
  editors: {
    'flux-ignore': fixFluxIgnore,
    'flux-patch': fixFluxPatch,
    'flux-post-renderer': fixPostRenderer,
    'no-force': fixForce,
  },
  labelNamespace: addNamespaceManifest,
  deploys: fluxDeploys,
};
