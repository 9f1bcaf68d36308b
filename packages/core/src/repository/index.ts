export { conditionFor, isOneOf } from './deployMap/chartCondition';
export { theOwner, theWorkload } from './deployMap/editTargets';
export { editedObjectOf, holderOf, workloadsOf } from './deployMap/places';
export { advisorSourcesOf } from './descriptors/advisorSources';
export {
  VERDICTS,
  isGitOps,
  pauseWarning,
  type Assessment,
  type DeployedBy,
  type Fix,
  type GitOpsTool,
} from './descriptors/assessment';
export type {
  Deployed,
  DeployedWorkload,
  Editing,
  Editor,
  Origins,
  ReadinessCheck,
  ToolDeploys,
  ToolDescriptor,
  ToolSyncs,
} from './descriptors/descriptor';
export { changeOf, type Sync, type Touched } from './descriptors/sync';
export {
  isAmong,
  isOwned,
  pastPausesIn,
  wroteTo,
  type Judge,
  type Judgement,
  type Outlook,
  type PastPauses,
  type Subject,
  type Surroundings,
  type ToolActivity,
} from './descriptors/tool';
export { Toolbox } from './descriptors/toolbox';
export { editDeployed, type Wish } from './editing/editDeployed';
export { Environments } from './editing/environments';
export { locate } from './editing/locate';
export {
  fixedPartOf,
  folderOf,
  fromRoot,
  inFolder,
  isUnder,
  nameOf,
  relativePath,
  resolvePath,
} from './files/paths';
export { Refusal, theOnly, type RefusalReason } from './files/refusal';
export {
  Repository,
  isOfKind,
  isTemplated,
  refusalToRead,
} from './files/repository';
export {
  isSameRepository,
  repositoryName,
  revisionIn,
  sourceKey,
  type GitSource,
} from './files/sources';
export { isCountedBy } from './kustomize/build';
export {
  isKustomizationFile,
  kustomizationIn,
} from './kustomize/kustomization';
export { isTarget, merge } from './kustomize/patches';
export { exactly, matchesWhole, selectsMarks } from './kustomize/targets';
export type { Proof } from './proof/summary';
export { omitReplicas } from './proposals/omitReplicas';
export {
  isChartFolder,
  ofChart,
  remoteChart,
  valueFileAt,
  type ChartSource,
  type Installation,
  type ValueFile,
} from './rendering/charts';
export {
  refTo,
  type Chart,
  type Delivery,
  type Leniency,
  type Placed,
  type Recipe,
  type Site,
  type Vicinity,
} from './rendering/delivery';
export { gap, type Gap } from './rendering/gaps';
export {
  CONFIG_MAPS,
  SECRETS,
  dataOf,
  declaredObject,
  keptObject,
  nearest,
} from './rendering/keptValues';
export type { ChartRef } from './rendering/outside';
export {
  ofFiles,
  ofKustomization,
  ofManifests,
  ofUnseen,
  then,
} from './rendering/recipes';
export { assess, judgementOf } from './verdicts/assess';
export {
  evidenceBeforePause,
  evidenceDuringPause,
  needsProbe,
  verdictOn,
} from './verdicts/evidence';
export {
  REPLICAS_LIST,
  effectsOfRemoval,
  leaveOutFix,
  objectWith,
  onlyAtCreation,
  removalPatch,
} from './verdicts/fixes';
export { judgeForced } from './verdicts/forced';
export {
  holds,
  inChargeAmong,
  judgeByOwnership,
  mayRevert,
  reverts,
  revertsOnSync,
  withDoubts,
  worstOf,
} from './verdicts/judgement';
export { namespaceManifest } from './verdicts/namespaceOptIn';
export { lastApplyOf, ownershipOf, survivedDeploy } from './verdicts/ownership';
export { applierOf } from './verdicts/pin';
export { leavePinOutFix, pinStep } from './verdicts/pinFixes';
export { isPerson } from './verdicts/unknownManagers';
export type { Document } from './yaml/documents';
export {
  applyOperation,
  ensure,
  stringsAt,
  textAt,
  valueAt,
  type Operation,
  type Path,
} from './yaml/operations';
export { rewrite } from './yaml/rewrite';
export { ComputedKey, appendInTemplate } from './yaml/rewriteTemplate';
export { styleOf } from './yaml/style';
export { asPipeline, withoutActions } from './yaml/templateLines';
