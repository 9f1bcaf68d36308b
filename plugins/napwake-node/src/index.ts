/**
 * What a backend module needs to extend Napwake.
 *
 * @packageDocumentation
 */
export { judgeByOwnership, leaveOutFix } from '@napwake/core';
export type { GitOpsToolRules, Reading } from '@napwake/core';
export * from './activitySignal';
export * from './because';
export * from './extensionPoints';
export * from './gitHost';
export * from './priceSource';
