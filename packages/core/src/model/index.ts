export {
  AUTOSCALER_SOURCES,
  autoscalersOf,
  isPinned,
  type Autoscalers,
} from './autoscalers/autoscalers';
export { HPAS, withinRange } from './autoscalers/hpa';
export {
  PIN_ANNOTATIONS,
  SCALED_OBJECTS,
  pinFor,
  pinWrite,
  unpin,
  type PinWrite,
  type ScaledObject,
} from './autoscalers/keda';
export { VPAS } from './autoscalers/vpa';
export {
  STAY_AFTER_BACKUP,
  WAKE_BEFORE_BACKUP,
  nextBackupAfter,
  nextRunOf,
} from './kinds/backupTimes';
export { runsBetween } from './kinds/cronRuns';
export type { KindDefinition } from './kinds/definition';
export { deployment } from './kinds/deployment';
export {
  BUILT_IN_KINDS,
  COUNTED_BY_KUSTOMIZE,
  apiVersionOf,
  builtInKind,
  kindOf,
  runsReplicas,
  type WorkloadKind,
} from './kinds/kinds';
export type { OperatorWork, UnreadSource } from './kinds/operatorDetails';
export { unreadSource, withWork, workSourcesOf } from './kinds/operatorWork';
export { taughtKind } from './kinds/taught';
export { parseDefinition } from './kinds/workloadKind';
export {
  catalogue,
  factOf,
  withNotes,
  type Fact,
  type Reason,
  type Values,
} from './messages/fact';
export {
  LONGEST_MESSAGE,
  fact,
  factIn,
  said,
  say,
  withoutLinks,
  type Said,
} from './messages/say';
export {
  describeSource,
  type Setting,
  type SettingSource,
} from './messages/settingSource';
export { type Visitor } from './messages/visitor';
export { namesOf } from './messages/voice';
export type { Condition } from './objects/condition';
export { readFieldManagers, type FieldManager } from './objects/fieldManagers';
export { fingerprint } from './objects/fingerprint';
export type { Integer, IsoTime } from './objects/formats';
export {
  ANNOTATION_PREFIX,
  API_GROUP,
  API_VERSION,
  CALLER_WAITED,
  DEPLOY_PROBE,
  DOORMAN,
  DROPPED_FROM,
  DRY_RUN,
  FIELD_MANAGER,
  GENERATED_LABEL,
  IGNORE_LABEL,
  KUBERNETES_CLUSTER,
  KUBERNETES_ID,
  KUBERNETES_NAMESPACE,
  KUBERNETES_SELECTOR,
  LAST_APPLIED,
  LIVE_FROM,
  MANAGED,
  OTHER_WRITERS_PAGE,
  PAUSED_FROM,
  PAUSED_REPLICAS,
  PAUSED_WAY,
  PAUSE_ENDED,
  PAUSE_REQUESTED,
  PIN_MARK,
  POLICY_SAVED_BY,
  POLICY_SOURCE_LABEL,
  PROTECTED_LABEL,
  REQUESTS_PREFIX,
  SHORTEN_REQUESTED,
  STOP_ENDED_POLICY,
  STOP_POLICY,
  STOP_SWITCHED_AT,
  UNKNOWN_MANAGER,
  WAKE_REQUESTED,
} from './objects/names';
export {
  ObjectIndex,
  objectSource,
  type IndexedObject,
  type Located,
  type ObjectLookup,
  type ObjectSource,
} from './objects/objectIndex';
export { nested, pathAt, pointerTo } from './objects/pointer';
export { parseQuantity } from './objects/quantity';
export {
  conditionsSchema,
  describeReadError,
  describeSchemaError,
  dig,
  groupOf,
  listAt,
  listOf,
  managedFieldsSchema,
  metadataSchema,
  optional,
  optionalFlag,
  optionalText,
  resourcesSchema,
  stringMap,
  type StringMap,
} from './objects/schema';
export {
  isLabelValue,
  labelSelectorSchema,
  matchesSelector,
  parseSelector,
  type Selector,
} from './objects/selector';
export { parseBoolean } from './parsing/boolean';
export { decodeText } from './parsing/decode';
export { matchesGlob } from './parsing/glob';
export { isSameJson, parseJson } from './parsing/json';
export {
  orIssue,
  parsed,
  quote,
  unreadable,
  type Parsed,
} from './parsing/parsed';
export { closest } from './parsing/suggest';
export { parseYaml, toSnippet, toYaml } from './parsing/yaml';
export { clip } from './printing/clip';
export { shellCommand } from './printing/shell';
export { someOf, someSentences } from './printing/someOf';
export { TARGET_GROUP_BINDINGS, bypassesOf } from './routing/bypasses';
export type { EndpointSlice } from './routing/objects';
export { reachOf } from './routing/reach';
export {
  isDoormanDown,
  routingOf,
  type Entrance,
  type Network,
} from './routing/routing';
export { SLEEP_INFOS } from './scalers/kubeGreen';
export { otherScalersOf } from './scalers/otherScalers';
export type { OtherScaler } from './scalers/scaler';
export { isDayOff, type DaysOff } from './schedules/daysOff';
export { parseHours, type Hours } from './schedules/parseHours';
export {
  asIsoPeriod,
  merged,
  periodAt,
  type Period,
} from './schedules/periods';
export { periodsAround } from './schedules/timetable';
export { parseZone } from './schedules/zones';
export {
  FIXED_PERCENT,
  inMillicores,
  percentIn,
  type CpuThreshold,
} from './settings/cpuThreshold';
export {
  SETTINGS,
  type SettingName,
  type SettingValues,
} from './settings/definitions';
export { parseDependsOn, type DependencyName } from './settings/dependsOn';
export {
  asMarked,
  isOurKey,
  keySpelt,
  valuesOf,
  withoutPrefix,
} from './settings/keys';
export {
  findMarker,
  hasOptInLabel,
  isIgnored,
  isMarkedToStayOut,
  isOptedOut,
  isProtected,
  isSetInDoubt,
  lacksOwnLabel,
  saysYes,
  type Carriers,
} from './settings/markers';
export { OTHER_KEYS } from './settings/otherKeys';
export {
  annotationKeysOf,
  layerOf,
  resolveSettings,
  type SettingLayer,
  type Settings,
} from './settings/resolve';
export { LONGEST_VISITOR_TEXT } from './settings/robots';
export { lossesOfStopping, lostDataOf } from './sleep/losses';
export {
  freedOf,
  growthOf,
  hasLetGo,
  isLowered,
  isShrunk,
  shrunkSizesOf,
  type ShrinkTerms,
} from './sleep/shrinkSizes';
export {
  erasePodRecords,
  growPods,
  podsToShrink,
  recordPods,
  recordsOf,
  shrinkPods,
  whyNotGrown,
  whyNotShrink,
  type PodWrite,
} from './sleep/shrinkWrites';
export {
  DAY,
  WEEK,
  HOUR,
  MINUTE,
  SECOND,
  formatDuration,
  parseDuration,
} from './time/duration';
export { parseInstant } from './time/instant';
export { dateOf, isoTime, startOfDay } from './time/time';
export { shrinkInPlace } from './ways/shrink';
export { DEFAULT_TARGET } from './ways/shrinkTarget';
export {
  floorIn,
  isAsleep,
  isCoveredBy,
  isReady,
  isShrink,
  pointerOf,
  servesAsleep,
  type SleepWay,
  type SpecWrite,
  type WayRecord,
} from './ways/way';
export { originalsOf } from './workloads/copies';
export {
  DISRUPTION_BUDGETS,
  allowsEviction,
} from './workloads/disruptionBudget';
export {
  fieldOwners,
  isSidecar,
  type FieldOwner,
} from './workloads/fieldOwners';
export { type Mention } from './workloads/mentions';
export { readNamespace, type Namespace } from './workloads/namespace';
export { isPartOf, withParts } from './workloads/parts';
export {
  annotatedCount,
  annotatedWay,
  cameFromRollback,
  endRecord,
  ensureRecord,
  eraseRecord,
  hasAnnotation,
  hasEnded,
  recordedCount,
  withoutRecord,
  type RecordWrite,
} from './workloads/pauseAnnotations';
export {
  amountOfSize,
  effectiveRequestsOf,
  parseSizes,
  type Pod,
  type Requests,
} from './workloads/pod';
export type { PodState } from './workloads/podState';
export {
  isPodOf,
  placeIn,
  placeKey,
  placeOf,
  refIn,
  refOf,
  workloadKey,
  type Place,
  type WorkloadRef,
} from './workloads/ref';
export { requestsOf } from './workloads/requests';
export {
  isOperatorsService,
  readSelectingService,
  serviceSelects,
  type SelectingService,
} from './workloads/selectingService';
export { nameOfOperation, whySwitchIsHeld } from './workloads/switchInUse';
export { readWorkload, type Workload } from './workloads/workload';
