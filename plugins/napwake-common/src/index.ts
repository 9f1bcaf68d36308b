/**
 * What Napwake's frontend and backend share.
 *
 * @packageDocumentation
 */

export {
  ANNOTATION_PREFIX as NAPWAKE_ANNOTATION_PREFIX,
  MANAGED as NAPWAKE_MANAGED_ANNOTATION,
} from '@napwake/core';
export type {
  Allowance,
  Amount,
  Amounts,
  Assessment,
  ChangePreview,
  ClusterReadiness,
  ClusterStop,
  ClusterView,
  Condition,
  EmergencyStopView,
  EntityOutcomes,
  EntityView,
  Fact,
  FieldOwner,
  Fix,
  FixGroup,
  FleetSummary,
  ForecastView,
  GitOpsTool,
  KeepAwake,
  Outcome,
  Plan,
  PolicyChange,
  PolicyPreview,
  PolicySpec,
  PolicyView,
  PolicyWeek,
  Proof,
  PullRequest,
  ReadinessCheck,
  RepositoryToFix,
  RequestKind,
  SavingsReport,
  SavingsRow,
  SavingsTotal,
  Setting,
  SleepState,
  SpanType,
  SuggestedDependencies,
  Verdict,
  WorkloadHistory,
  WorkloadId,
  WorkloadPage,
  WorkloadView,
} from '@napwake/core';
export { NAPWAKE_SIGNAL_CHANNEL, NapwakeClient } from './client';
export type { ChangeSubject, RepositorySubject } from './client';

export * from './permissions';
