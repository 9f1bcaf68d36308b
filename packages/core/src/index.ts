export { HOURS_IN_MONTH, lacksCost, worthOf, type Amount } from './api/amount';
export { MOST_AT_ONCE, policyBody } from './api/bodies';
export type {
  ChangePreview,
  PullRequest,
  RepositoryToFix,
} from './api/changeTypes';
export {
  type EnableOutcome,
  type EnvironmentDetails,
  type EnvironmentId,
  type EnvironmentList,
  type EnvironmentView,
} from './api/environmentTypes';
export { forecastOf } from './api/forecastView';
export {
  OPERATIONS,
  type Operation,
  type OperationId,
  type ParamsOf,
  type Responses,
  type SchemaOf,
} from './api/operations';
export {
  SORT_FIELDS,
  isGlob,
  listQuery,
  savingsReportQuery,
  type HistoryQuery,
  type ListQuery,
  type SavingsGrouping,
  type SavingsReportQuery,
} from './api/queries';
export { type CpuDay } from './api/reportTypes';
export type {
  Amounts,
  FixGroup,
  FleetSummary,
  PolicyChange,
  PolicyPreview,
  PolicyWeek,
  SavingsReport,
  SavingsRow,
  SavingsTotal,
  SpanType,
  SuggestedDependencies,
  WorkloadHistory,
} from './api/reportTypes';
export type {
  Allowance,
  ClusterReadiness,
  ClusterStop,
  ClusterView,
  EmergencyStopView,
  EntityOutcomes,
  EntityView,
  ForecastView,
  Outcome,
  Plan,
  PolicyEffects,
  PolicyView,
  WorkloadId,
  WorkloadPage,
  WorkloadView,
} from './api/workloadTypes';
export {
  cpuReading,
  fixedThresholdOf,
  requestedCoresOf,
  memoryFor,
  readPodMetrics,
  thresholdInCores,
  withoutSidecars,
} from './lifecycle/activity/cpu';
export {
  CPU_READING,
  replayedUse,
  riseAbove,
  verdictOnLevel,
  type CpuMemory,
} from './lifecycle/activity/idleLevel';
export { LONGEST_STEM } from './lifecycle/activity/ownPods';
export {
  PRESET_NAMES,
  keysOfWorkloads,
  presenceQuery,
  presetNamed,
  requestsQuery,
  whyBlind,
  type Preset,
  type PresetName,
} from './lifecycle/activity/presets';
export { sightChecks } from './lifecycle/activity/sightCheck';
export {
  sightAfter,
  firstSignals,
  withReadings,
  type Reading,
  type Signals,
} from './lifecycle/activity/signals';
export {
  changesSpec,
  type Action,
  type Decision,
  type StatusWrite,
  type WorkloadWrite,
} from './lifecycle/decision/actions';
export type { WakeScene } from './lifecycle/decision/wakeStage';
export {
  DependencyGraph,
  type GraphNode,
  type Origin,
} from './lifecycle/dependencies/graph';
export {
  asDependency,
  dependsOnLines,
  isIgnoredDependency,
} from './lifecycle/dependencies/mentions';
export {
  neighbourName,
  neighboursOf,
} from './lifecycle/dependencies/neighbours';
export {
  memberOf,
  staysForItsData,
  type ObstacleCause,
} from './lifecycle/environments/obstacles';
export {
  abandonedSince,
  standingOf,
  stateOfAll,
} from './lifecycle/environments/standing';
export {
  countSeen,
  droppedFrom,
  hasDropped,
  type CountSeen,
} from './lifecycle/observation/drop';
export {
  authoritiesOver,
  observe,
  observeSettings,
  type Knowledge,
  type Observation,
} from './lifecycle/observation/observation';
export {
  hasNoReadyPod,
  notReady,
  podsRefusedIn,
} from './lifecycle/observation/podReport';
export {
  FIRST_POD_MS,
  SLEEP_STATES,
  hasWoken,
  headlineIn,
  lastKnownCount,
  reportOf,
  sleepStateOf,
  whyNotWoken,
  whyStopped,
  type SleepState,
} from './lifecycle/observation/report';
export { wantsShrink, wayToSleep } from './lifecycle/observation/wayToSleep';
export {
  claimsOnlyItsPods,
  claimsWorkload,
  readClaim,
  type CatalogEntity,
  type Claim,
} from './lifecycle/onboarding/claim';
export { ClaimIndex } from './lifecycle/onboarding/claimIndex';
export { kubernetesIdOf } from './lifecycle/onboarding/consent';
export { CONTROL_PLANE_SOURCES } from './lifecycle/onboarding/controlPlane';
export { optOutOf, type CatalogView } from './lifecycle/onboarding/enrolment';
export { markedAround } from './lifecycle/onboarding/handSetMarkers';
export { objectSourcesOf } from './lifecycle/onboarding/objectSources';
export {
  entityRefsOf,
  holdersOf,
  ownersIn,
  ownersRef,
} from './lifecycle/onboarding/ownersClaim';
export { protectionOf, type OwnPod } from './lifecycle/onboarding/protections';
export {
  entityLayer,
  hoursOf,
  policyLayer,
  settingsOf,
  shownSetting,
  sourceOf,
} from './lifecycle/onboarding/settingsOf';
export { mayWrite, mayWriteInCluster } from './lifecycle/onboarding/writeScope';
export {
  lastSwitch,
  stoppedBy,
  writtenStops,
  type StopSwitch,
} from './lifecycle/policies/emergencyStop';
export {
  freezesAround,
  isOrdinary,
  parseFreezeWindow,
  POLICY_NAME,
  policySelects,
  readPolicy,
  winnerFirst,
  type Policy,
  type PolicySpec,
} from './lifecycle/policies/policy';
export { selectorProblems } from './lifecycle/policies/selectorProblems';
export { decide } from './lifecycle/reconcile/decide';
export { stateOf } from './lifecycle/reconcile/stateOf';
export {
  asRecorded,
  changesTheView,
  needsPods,
} from './lifecycle/record/asRecorded';
export {
  CONDITIONS,
  conditionsWith,
  hasTrait,
  type ConditionType,
  type ConditionWith,
} from './lifecycle/record/conditions';
export { isCutBy, keepAwakesIn } from './lifecycle/record/keepAwake';
export {
  inOrderOfCharge,
  newManagedWorkload,
  readManagedWorkload,
  type ManagedWorkload,
} from './lifecycle/record/managedWorkload';
export { sleepIn } from './lifecycle/record/past';
export {
  REQUEST_ANNOTATIONS,
  annotationsToAsk,
  answerFor,
  pendingRequest,
} from './lifecycle/record/requests';
export {
  encodeRequest,
  parseEndOfPause,
  parseWakeDuration,
} from './lifecycle/record/requestValue';
export {
  conditionOf,
  isStatusAhead,
  routingWarning,
  type KeepAwake,
  type RequestKind,
  type WorkloadEvent,
  type WorkloadStatus,
} from './lifecycle/record/status';
export { movesAtOnce } from './lifecycle/replay/atOnce';
export {
  lengthOf,
  outside,
  replayPast,
  type Past,
  type Replayed,
} from './lifecycle/replay/replay';
export { rhythmIn, withUses } from './lifecycle/rhythm/rhythm';
export { hoursUnlessAbandoned } from './lifecycle/rules/abandoned';
export { inTheWayOfPause, stillInTheWay } from './lifecycle/rules/dependents';
export { FIXED_DEFAULT } from './lifecycle/rules/forecast';
export { lossesOf, unconfirmedLosses } from './lifecycle/rules/losses';
export { obstacleToPause, reasonToLetGo } from './lifecycle/rules/obstacles';
export { readsSignals } from './lifecycle/rules/timetable';
export {
  warningsOfPause,
  whyRequestIsRefused,
  withEnd,
} from './lifecycle/steps/completePause';
export {
  decideAfterFailure,
  decideWithoutStatus,
  decideWithoutWorkload,
} from './lifecycle/steps/failures';
export { eventsOfLostIntents } from './lifecycle/steps/intents';
export { ourEntries } from './lifecycle/steps/ownedMode';
export { wakeOfRunning, writeAfterRestore } from './lifecycle/steps/wake';
export { freedBy, podsFreedBy, requestsAwake } from './lifecycle/ways/freed';
export { inWakeOrder, nextWakeStage } from './lifecycle/ways/wake';
export {
  AUTOSCALER_SOURCES,
  autoscalersOf,
} from './model/autoscalers/autoscalers';
export { HPAS } from './model/autoscalers/hpa';
export { SCALED_OBJECTS, type ScaledObject } from './model/autoscalers/keda';
export { VPAS } from './model/autoscalers/vpa';
export { readNodePool, type Budget } from './model/capacity/nodeAutoscalers';
export { outlookOf } from './model/capacity/outlook';
export {
  podFinder,
  readNode,
  readPlacedPod,
  type ClusterNode,
  type PlacedPod,
} from './model/capacity/placement';
export type { KindAdapter, KindFacts } from './model/kinds/adapter';
export type { KindDefinition } from './model/kinds/definition';
export { isJobRunning, job } from './model/kinds/job';
export {
  BUILT_IN_KINDS,
  apiVersionOf,
  builtInKind,
  parseKind,
  runsReplicas,
  type WorkloadKind,
} from './model/kinds/kinds';
export {
  relatedObjectsOf,
  unreadSource,
  withWork,
  workSourcesOf,
  type WorkObject,
  type WorkReading,
  type WorkSource,
} from './model/kinds/operatorWork';
export {
  definitionsInForce,
  taughtKind,
  withoutDuplicates,
} from './model/kinds/taught';
export {
  crdNameOf,
  invalidDefinition,
  parseDefinition,
  readWorkloadKind,
  resolveDefinition,
  resolveUnseen,
  type KindProblem,
  type Resolved,
  type WorkloadKindResource,
} from './model/kinds/workloadKind';
export { censored } from './model/messages/censor';
export {
  catalogue,
  type Fact,
  type Reason,
  type Values,
} from './model/messages/fact';
export {
  fact,
  factIn,
  said,
  say,
  withoutLinks,
  type Said,
} from './model/messages/say';
export {
  describeSource,
  type Setting,
  type SettingSource,
} from './model/messages/settingSource';
export { describeVisitor, type Visitor } from './model/messages/visitor';
export { counted, namesOf } from './model/messages/voice';
export type { Condition } from './model/objects/condition';
export { fingerprint } from './model/objects/fingerprint';
export { LabelIndex, indexByNamespace } from './model/objects/labelIndex';
export {
  ANNOTATION_PREFIX,
  API_GROUP,
  API_VERSION,
  CALLER_WAITED,
  CARRIED_AT,
  DOORMAN,
  DOORMAN_PORTS,
  DROPPED_FROM,
  DRY_RUN,
  FIELD_MANAGER,
  INSTALL_COMMAND,
  KUBERNETES_ID,
  KUBERNETES_SELECTOR,
  LIVE_FROM,
  MANAGED,
  OTHER_WRITERS_PAGE,
  PAUSED_FROM,
  PAUSED_WAY,
  POLICY_SAVED_BY,
  POLICY_SOURCE_LABEL,
  ROBOTS,
  ROUTE,
  SHORTEN_REQUESTED,
  SHRUNK_FROM,
  SLEEP_MODE,
  SLICE_MANAGER,
  STOP_ENDED_POLICY,
  STOP_POLICY,
  STOP_SWITCHED_AT,
  UNKNOWN_MANAGER,
} from './model/objects/names';
export {
  ObjectIndex,
  type IndexedObject,
  type ObjectSource,
} from './model/objects/objectIndex';
export { nested, pointerTo } from './model/objects/pointer';
export { GIB, parseQuantity } from './model/objects/quantity';
export {
  extendedIn,
  resourcesTimes,
  sumOfResources,
  type Resources,
} from './model/objects/resources';
export {
  describeReadError,
  dig,
  groupOf,
  listAt,
  listOf,
  metadataSchema,
  optionalFlag,
  optionalText,
  type StringMap,
} from './model/objects/schema';
export {
  labelSelectorSchema,
  matchesSelector,
  parseSelector,
  selectorOf,
  type Selector,
} from './model/objects/selector';
export { parseBoolean } from './model/parsing/boolean';
export { decodeText } from './model/parsing/decode';
export { matchesGlob } from './model/parsing/glob';
export { isSameJson, nestsDeeperThan, parseJson } from './model/parsing/json';
export {
  orIssue,
  parsed,
  quote,
  unreadable,
  type Parsed,
} from './model/parsing/parsed';
export { closest } from './model/parsing/suggest';
export { YAML_LIMITS, parseYaml, toYaml } from './model/parsing/yaml';
export { clip } from './model/printing/clip';
export { toCsv } from './model/printing/csv';
export { shellCommand } from './model/printing/shell';
export { someOf } from './model/printing/someOf';
export { TARGET_GROUP_BINDINGS } from './model/routing/bypasses';
export {
  allAllow,
  allowedBy,
  podPortOf,
  policiesOn,
  readNetworkPolicy,
  type Allowed,
  type NetworkPolicies,
  type NetworkPolicy,
  type Peer,
  type PodIdentity,
  type PodPort,
} from './model/routing/networkPolicy';
export {
  MANAGED_BY_LABEL,
  SERVICE_NAME_LABEL,
  readEndpointSlice,
  readService,
  type EndpointSlice,
  type RouteMark,
  type Service,
} from './model/routing/objects';
export type { Network } from './model/routing/routing';
export { SLEEP_INFOS } from './model/scalers/kubeGreen';
export { otherScalersOf } from './model/scalers/otherScalers';
export { calendarParts, monthStart } from './model/schedules/calendar';
export { holidayAmong, isDayOff } from './model/schedules/daysOff';
export { MINUTES_IN_DAY, parseHours } from './model/schedules/parseHours';
export {
  asIsoPeriod,
  inComingWeek,
  merged,
  type Period,
} from './model/schedules/periods';
export { periodsAround } from './model/schedules/timetable';
export { parseZone } from './model/schedules/zones';
export {
  inMillicores,
  percentIn,
  type CpuThreshold,
} from './model/settings/cpuThreshold';
export {
  SETTINGS,
  SOONEST_ABANDONED,
  type SettingName,
} from './model/settings/definitions';
export {
  asMarked,
  isOurKey,
  keySpelt,
  type Marked,
} from './model/settings/keys';
export {
  hasOptInLabel,
  isSetInDoubt,
  lacksOwnLabel,
} from './model/settings/markers';
export {
  annotationKeysOf,
  layerOf,
  resolveSettings,
  type Settings,
} from './model/settings/resolve';
export {
  LONGEST_VISITOR_TEXT,
  isRobot,
  parseRobots,
  robotOf,
} from './model/settings/robots';
export { lossesOfStopping, lostDataOf } from './model/sleep/losses';
export { isLowered, isShrunk } from './model/sleep/shrinkSizes';
export { whyNotGrown, type PodWrite } from './model/sleep/shrinkWrites';
export {
  DAY,
  HOUR,
  MINUTE,
  SECOND,
  formatDuration,
  parseDuration,
} from './model/time/duration';
export { parseBound, parseInstant } from './model/time/instant';
export { dateOf, isoTime } from './model/time/time';
export { countInScale } from './model/ways/scale';
export { shrinkInPlace } from './model/ways/shrink';
export {
  floorIn,
  isAsleep,
  isReady,
  isShrink,
  servesAsleep,
  type SpecWrite,
} from './model/ways/way';
export { asLenderTo, withTemplateOf } from './model/workloads/borrowing';
export { originalsOf, withCopy } from './model/workloads/copies';
export { DISRUPTION_BUDGETS } from './model/workloads/disruptionBudget';
export { fieldOwners, type FieldOwner } from './model/workloads/fieldOwners';
export {
  allMentionsOf,
  mentionsInConfigMap,
  type Mention,
} from './model/workloads/mentions';
export { readNamespace, type Namespace } from './model/workloads/namespace';
export { ownerOfPod, runsPod, withPods } from './model/workloads/ownPods';
export { asPartOf, isPartOf, withParts } from './model/workloads/parts';
export {
  hasAnnotation,
  recordedCount,
} from './model/workloads/pauseAnnotations';
export {
  hasPodEnded,
  markOn,
  readPod,
  type Pod,
  type Requests,
} from './model/workloads/pod';
export {
  isPodPresent,
  readPodState,
  type PodState,
} from './model/workloads/podState';
export {
  fixAnchor,
  kindAndName,
  placeIn,
  placeKey,
  placeOf,
  refOf,
  workloadKey,
  type Place,
  type WorkloadRef,
} from './model/workloads/ref';
export { inGib, requestsOf } from './model/workloads/requests';
export {
  isOperatorsService,
  readSelectingService,
  serviceSelects,
  type SelectingService,
} from './model/workloads/selectingService';
export {
  readScale,
  readWorkload,
  type Workload,
} from './model/workloads/workload';
export type { Finding } from './repository/deployMap/findings';
export type { Place as RepositoryPlace } from './repository/deployMap/places';
export {
  meansFor,
  type Equipment,
  type Means,
} from './repository/deployMap/site';
export { surveyOf, type PlacedGap } from './repository/deployMap/survey';
export { advisorSourcesOf } from './repository/descriptors/advisorSources';
export {
  VERDICTS,
  isGitOps,
  pauseWarning,
  type Assessment,
  type Fix,
  type GitOpsTool,
  type Verdict,
} from './repository/descriptors/assessment';
export type {
  DeployedWorkload,
  ReadinessCheck,
  ToolDescriptor,
} from './repository/descriptors/descriptor';
export type { Touched } from './repository/descriptors/sync';
export {
  isAmong,
  pastPausesIn,
  type GitOpsToolRules,
  type Jq,
  type JqAnswer,
  type Subject,
} from './repository/descriptors/tool';
export { Toolbox } from './repository/descriptors/toolbox';
export { folderOf } from './repository/files/paths';
export { Refusal, type Spot } from './repository/files/refusal';
export {
  Repository,
  isRelevantFile,
  tooLarge,
  type Edit,
} from './repository/files/repository';
export {
  isSameRepository,
  repositoryKey,
  repositoryName,
  type GitSource,
} from './repository/files/sources';
export type { Proof } from './repository/proof/summary';
export { describeProof } from './repository/proof/summary';
export { diffOf, isReverted } from './repository/proposals/diffs';
export { repositoriesFor } from './repository/proposals/fixSources';
export { onboardedFile } from './repository/proposals/onboardedFile';
export {
  dropWarning,
  planChanges,
  type Planned,
} from './repository/proposals/planChanges';
export {
  fixIdsOf,
  idOfChange,
  type Change,
} from './repository/proposals/planEdits';
export type { Attempt } from './repository/proposals/planner';
export { whyFixIsUnsafe } from './repository/proposals/unsafeFix';
export {
  GAP_CAUSES,
  gapsByCause,
  type GapCause,
} from './repository/rendering/gaps';
export type {
  ChartRef,
  LiveQuery,
  Outside,
  StandIn,
} from './repository/rendering/outside';
export type { FilesToRender, Renderer } from './repository/rendering/renderer';
export { asDeployed, assess } from './repository/verdicts/assess';
export { leaveOutFix } from './repository/verdicts/fixes';
export { judgeByOwnership } from './repository/verdicts/judgement';
export { builtInTools } from './tools/builtInTools';
