export { withoutNeighbours } from './lifecycle/neighbourNames';
export * from './names';

export { cpuReading, readPodMetrics } from './activity/cpu';
export type { PodMetrics } from './activity/cpu';
export { withReadings } from './activity/signals';
export type { Reading, Signals } from './activity/signals';

export { DependencyGraph } from './dependencies/graph';
export type { GraphNode } from './dependencies/graph';
export { neighbourName, neighboursOf } from './dependencies/neighbours';

export type { Change, DeployedWorkload } from './edits/change';
export { folderOf } from './edits/paths';
export { diffOf, FIX_IDS, planEdits } from './edits/planEdits';
export type { EditPlan } from './edits/planEdits';
export type { RefusalReason } from './edits/refusal';
export {
  isRelevantFile,
  Repository,
  REPOSITORY_LIMITS,
  TOO_LARGE,
} from './edits/repository';
export type { Edit } from './edits/repository';

export {
  policiesFor,
  policySelects,
  readPolicy,
  winnerFirst,
} from './policies/policy';
export type { Policy, PolicySpec } from './policies/policy';
export { otherScalersOf } from './scalers/otherScalers';
export { periodsAround } from './schedules/periods';

export {
  MANAGED_BY_LABEL,
  readEndpointSlice,
  readService,
  SERVICE_NAME_LABEL,
} from './routing/objects';
export type { EndpointSlice, RouteMark, Service } from './routing/objects';
export { routingOf } from './routing/routing';
export type { Network } from './routing/routing';

export {
  autoscalersOf,
  holdAnnotations,
  readScaledObject,
} from './gitops/autoscalers';
export type { ScaledObject } from './gitops/autoscalers';
export { assess } from './gitops/assess';
export { pauseWarning } from './gitops/assessment';
export type { Assessment, Fix, Step, Verdict } from './gitops/assessment';
export { allAppsRules } from './gitops/argocd/allAppsRules';
export { originsOf } from './gitops/origins';
export { repositoryName } from './gitops/sources';
export type { GitSource } from './gitops/sources';
export { evidenceBeforePause } from './gitops/ownership';
export type { Jq, JqAnswer, Subject } from './gitops/tool';
export { ToolIndex } from './gitops/toolIndex';
export { TOOL_SOURCES, toolSources } from './gitops/toolObjects';
export type { ToolObject, ToolSource } from './gitops/toolObjects';

export { manualLinkIn, withoutLinks } from './lifecycle/conflict';
export { decide } from './lifecycle/decide';
export { describeStopped } from './lifecycle/describe';
export {
  decideAfterFailure,
  decideWithoutWorkload,
} from './lifecycle/failures';
export {
  inOrderOfCharge,
  newManagedWorkload,
  readManagedWorkload,
} from './lifecycle/managedWorkload';
export type { ManagedWorkload } from './lifecycle/managedWorkload';
export type { Action, Decision, Observation } from './lifecycle/observation';
export { obstacleToPause } from './lifecycle/obstacles';
export { UNKNOWN_MANAGER } from './lifecycle/outsideWake';
export { dryRunTotals } from './lifecycle/dryRun';
export { ourEntries } from './lifecycle/ownedMode';
export { countToWakeTo } from './lifecycle/wake';
export { wokenText } from './lifecycle/words';
export { hasAnnotation, recordedCount } from './lifecycle/pauseRecord';
export {
  answerFor,
  encodeRequest,
  parseWakeDuration,
  pendingRequest,
  REQUEST_ANNOTATIONS,
} from './lifecycle/requests';
export { statusAfterRestore } from './lifecycle/restore';
export { SLEEP_STATES, sleepStateOf } from './lifecycle/sleepState';
export type { SleepState } from './lifecycle/sleepState';
export { conditionOf } from './lifecycle/status';
export type {
  Condition,
  ConditionType,
  Phase,
  RequestKind,
  WakeReason,
  WorkloadEvent,
  WorkloadStatus,
} from './lifecycle/status';

export {
  claimsOnlyItsPods,
  claimsWorkload,
  readClaim,
} from './onboarding/claim';
export type { CatalogEntity, Claim } from './onboarding/claim';
export { ClaimIndex } from './onboarding/claimIndex';
export type { OwnPod } from './onboarding/protections';
export { standingOf } from './onboarding/standing';
export type { CatalogView } from './onboarding/standing';
export { mayWrite, mayWriteInCluster } from './onboarding/writeScope';

export {
  annotationKeysOf,
  annotationLayer,
  resolveSettings,
} from './settings/resolve';
export {
  entityLayer,
  needsSignals,
  policyLayer,
  settingsOf,
} from './settings/settingsOf';

export type { Setting, SettingSource } from './settings/source';
export { describeSource } from './settings/source';
export {
  DAY,
  formatDuration,
  HOUR,
  MINUTE,
  parseDuration,
  SECOND,
} from './text/duration';
export { parseBoolean } from './text/boolean';
export { decodeText } from './text/decode';
export { fingerprint } from './text/fingerprint';
export { matchesGlob } from './text/glob';
export { parseJson } from './text/json';
export { quote } from './text/parsed';
export type { Parsed } from './text/parsed';
export { shellCommand } from './text/shell';
export { closest } from './text/suggest';
export { isoTime } from './text/time';
export { parseYaml, toYaml, YAML_LIMITS } from './text/yaml';

export { fieldOwners } from './workloads/fieldOwners';
export type { FieldOwner } from './workloads/fieldOwners';
export {
  apiVersionOf,
  fieldOf,
  groupOf,
  isOptionalKind,
  kindAndName,
  parseKind,
  refOf,
  WORKLOAD_KINDS,
  workloadKey,
  workloadKinds,
} from './workloads/kinds';
export type { WorkloadKind, WorkloadRef } from './workloads/kinds';
export {
  gitOpsTools,
  isGitOps,
  TOOL_NAMES,
  toolOfManager,
} from './workloads/knownManagers';
export type { GitOpsTool } from './workloads/knownManagers';
export { LabelIndex } from './workloads/labelIndex';
export { readNamespace } from './workloads/namespace';
export type { Namespace } from './workloads/namespace';
export type { Place } from './workloads/place';
export { placeIn, placeKey, placeOf } from './workloads/place';
export { describeReadError, dig } from './workloads/schema';
export type { StringMap } from './workloads/schema';
export {
  matchesSelector,
  parseSelector,
  selectorOf,
} from './workloads/selector';
export type { Selector } from './workloads/selector';
export { readWorkload } from './workloads/workload';
export type { Workload } from './workloads/workload';
