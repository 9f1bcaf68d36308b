import { MANAGED } from '../../model';
import { ensure, ToolDescriptor, Wish } from '../../repository';
import { APPLICATIONS, ARGO_CD, syncsWith } from './application';
import { APPLICATION_SETS } from './applicationSet';
import { checkArgoConfig } from './check';
import { ARGO_CONFIGS } from './config';
import { argoDeploys } from './deploys';
import {
  editNamespaceMetadata,
  fixApplication,
  withSyncOption,
} from './editApplication';
import { fixConfigMap, fixHelmValues } from './editConfig';
import { trackingOf } from './findApplication';
import { judgeUnderArgoCd } from './judge';
import { fixOperatorResource } from './operator';
import { argoOrigins } from './origins';
import { PROJECTS } from './project';
import { judgePinUnderArgoCd } from './scaledObject';
import { argoSyncs } from './syncs';

const optIn: Wish = marks => ensure(marks, ['labels', MANAGED], 'true');

export const argoCd: ToolDescriptor = {
  id: 'argocd',
  ...ARGO_CD,
  objects: [APPLICATIONS, APPLICATION_SETS, PROJECTS, ARGO_CONFIGS],
  partOf: 'argocd',
  images: /(^|\/)(argocd|argocd-rhel\d+|argo-cd)$/,
  allowsOwnedMode: true,
  recognise: subject => trackingOf(subject) !== undefined,
  judge: judgeUnderArgoCd,
  judgePin: judgePinUnderArgoCd,
  syncs: argoSyncs,
  removesMarksOf: (_manager, _by, subject) =>
    (trackingOf(subject)?.applications ?? []).some(app =>
      syncsWith('Replace', app, subject.workload),
    ),
  origins: argoOrigins,
  editors: {
    'argocd-application': fixApplication,
    'argocd-applicationset': fixApplication,
    'argocd-scaled-object': fixApplication,
    'argocd-operator': withSyncOption(fixOperatorResource),
    'argocd-cm': withSyncOption(fixConfigMap),
    'argocd-helm-values': withSyncOption(fixHelmValues),
  },
  labelNamespace: (repository, deployed) =>
    deployed.origins.createsNamespace
      ? editNamespaceMetadata(repository, deployed, optIn, 'would opt in')
      : undefined,
  deploys: argoDeploys,
  check: checkArgoConfig,
};
