import { CompoundEntityRef } from '@backstage/catalog-model';
import { ResponseError } from '@backstage/errors';
import {
  EnvironmentId,
  Operation,
  OperationId,
  OPERATIONS,
  ParamsOf,
  placeOf,
  PolicySpec,
  RepositoryToFix,
  RequestKind,
  Responses,
  SchemaOf,
  WorkloadId,
} from '@napwake/core';
import { z } from 'zod';

/**
 * A push on this channel says only that something has changed.
 * @public
 */
export const NAPWAKE_SIGNAL_CHANNEL = 'napwake';

/**
 * All the fixes that belong in one branch.
 * @public
 */
export type RepositorySubject = Pick<
  RepositoryToFix,
  'repository' | 'revision'
>;

/**
 * A workload, or for onboarding an entity.
 * @public
 */
export type ChangeSubject = WorkloadId | CompoundEntityRef;

const TIMEOUT_MS = 30_000;
/** These read and render a repository. */
const REPOSITORY_TIMEOUT_MS = 180_000;

const ofEntity = ({ kind, namespace, name }: CompoundEntityRef) => ({
  kind: kind.toLocaleLowerCase('en-US'),
  namespace,
  name,
});

type RequestOptions = {
  for?: string;
  until?: string;
  force?: boolean;
  dryRun?: boolean;
};

/**
 * Calls Napwake's API. Failures are thrown as `ResponseError`, or as `TimeoutError` when no answer comes.
 * @public
 */
export class NapwakeClient {
  constructor(
    private readonly apis: {
      discoveryApi: { getBaseUrl(pluginId: string): Promise<string> };
      fetchApi: { fetch: typeof fetch };
    },
  ) {}

  getEntity(entity: CompoundEntityRef) {
    return this.call('getEntity', ofEntity(entity));
  }

  requestForEntity(
    entity: CompoundEntityRef,
    kind: RequestKind,
    options: RequestOptions = {},
  ) {
    return this.call(
      `${kind}Entity` as 'wakeEntity',
      ofEntity(entity),
      options,
    );
  }

  listEntityStates() {
    return this.call('listEntityStates', {});
  }

  listEnvironments() {
    return this.call('listEnvironments', {});
  }

  getEnvironment({ cluster, namespace }: EnvironmentId) {
    return this.call('getEnvironment', { cluster, namespace });
  }

  requestForEnvironment(
    { cluster, namespace }: EnvironmentId,
    kind: RequestKind,
    options: RequestOptions = {},
  ) {
    return this.call(
      `${kind}Environment` as 'wakeEnvironment',
      { cluster, namespace },
      options,
    );
  }

  /** Ends its dry-run, now or at an RFC 3339 time. */
  enableEnvironment(
    { cluster, namespace }: EnvironmentId,
    options: { at?: string; cancel?: boolean; dryRun?: boolean } = {},
  ) {
    return this.call('enableEnvironment', { cluster, namespace }, options);
  }

  setRobot(workload: WorkloadId, robot: string, on: boolean) {
    return this.call('setRobot', workload, { robot, on });
  }

  /** At most a thousand. */
  requestForWorkloads(
    ids: WorkloadId[],
    kind: RequestKind,
    options: RequestOptions = {},
  ) {
    const workloads = ids.map(placeOf);
    return this.call(`${kind}Workloads`, {}, { ...options, workloads });
  }

  listWorkloads(query: Record<string, string>) {
    return this.call('listWorkloads', {}, query);
  }

  async exportWorkloads(query: Record<string, string>): Promise<Blob> {
    return (await this.send(OPERATIONS.exportWorkloads, {}, query)).blob();
  }

  setShrinkUntilFixed(workload: WorkloadId, on: boolean) {
    return this.call('setShrinkUntilFixed', workload, { on });
  }

  replacePod(workload: WorkloadId, pod: string) {
    return this.call('replacePod', { ...workload, pod }, {});
  }

  getHistory(
    workload: WorkloadId,
    page?: { days: number; limit: number; skip: number },
  ) {
    return this.call('getHistory', workload, page);
  }

  getCpu(workload: WorkloadId) {
    return this.call('getCpu', workload);
  }

  /** Without `rest`, it ends now. */
  shortenKeepAwake(workload: WorkloadId, rest?: string) {
    return this.call('shortenKeepAwake', workload, { for: rest });
  }

  previewChange(
    subject: ChangeSubject,
    change: string,
    mayReachOthers = false,
  ) {
    return 'cluster' in subject
      ? this.call(
          'previewWorkloadChange',
          { ...subject, change },
          mayReachOthers ? { mayReachOthers: 'true' } : {},
        )
      : this.call('previewEntityChange', { ...ofEntity(subject), change });
  }

  openPullRequest(
    subject: ChangeSubject,
    change: string,
    digest: string,
    mayReachOthers = false,
  ) {
    const body = { digest, ...(mayReachOthers && { mayReachOthers }) };
    return 'cluster' in subject
      ? this.call('openWorkloadPullRequest', { ...subject, change }, body)
      : this.call(
          'openEntityPullRequest',
          { ...ofEntity(subject), change },
          body,
        );
  }

  listRepositories() {
    return this.call('listRepositories', {});
  }

  previewRepositoryFixes(
    { repository, revision }: RepositorySubject,
    mayReachOthers = false,
  ) {
    return this.call(
      'previewRepositoryFixes',
      {},
      {
        repository,
        ...(revision && { revision }),
        mayReachOthers: String(mayReachOthers),
      },
    );
  }

  openRepositoryPullRequest(
    { repository, revision }: RepositorySubject,
    digest: string,
    mayReachOthers = false,
  ) {
    return this.call(
      'openRepositoryPullRequest',
      {},
      { repository, revision, digest, mayReachOthers },
    );
  }

  answerDrop(
    workload: WorkloadId,
    restore: boolean,
  ): Promise<{ replicas: number }> {
    return this.call('answerDrop', workload, { restore });
  }

  listPullRequests(subject: ChangeSubject) {
    return 'cluster' in subject
      ? this.call('listWorkloadPullRequests', subject)
      : this.call('listEntityPullRequests', ofEntity(subject));
  }

  getSummary() {
    return this.call('getSummary', {});
  }

  getFixes() {
    return this.call('listFixes', {});
  }

  /** `query` has `from`, `to`, `by` and `zone`. */
  getSavingsReport(query: Record<string, string>) {
    return this.call('getSavingsReport', {}, query);
  }

  async exportSavings(query: Record<string, string>): Promise<Blob> {
    return (await this.send(OPERATIONS.exportSavings, {}, query)).blob();
  }

  suggestDependencies(workload: WorkloadId) {
    return this.call('suggestDependencies', workload);
  }

  listClusters() {
    return this.call('listClusters', {});
  }

  listTools() {
    return this.call('listTools', {});
  }

  listPolicies() {
    return this.call('listPolicies', {});
  }

  previewPolicy(cluster: string, name: string, spec: PolicySpec) {
    return this.call('previewPolicy', { cluster, name }, { spec });
  }

  /** With `version`, it fails unless that is the policy's. An empty one is that of no policy. */
  savePolicy(
    cluster: string,
    name: string,
    spec: PolicySpec,
    version?: string,
  ) {
    return this.call('savePolicy', { cluster, name }, { spec, version });
  }

  async deletePolicy(
    cluster: string,
    name: string,
    version?: string,
  ): Promise<void> {
    await this.send(
      OPERATIONS.deletePolicy,
      { cluster, name },
      version && { version },
    );
  }

  getManualPage(tool: string) {
    return this.call('getManualPage', { tool });
  }

  getEmergencyStop() {
    return this.call('getEmergencyStop', {});
  }

  setEmergencyStop(on: boolean) {
    return this.call('setEmergencyStop', {}, { on });
  }

  private async call<Id extends OperationId>(
    id: Id,
    params: ParamsOf<Id>,
    input?: z.input<SchemaOf<Id, 'query'> | SchemaOf<Id, 'body'>>,
  ): Promise<Responses[Id]> {
    return (await this.send(OPERATIONS[id], params, input)).json();
  }

  /** `input` is the operation's query or its body. */
  private async send(
    operation: Operation,
    params: Record<string, string>,
    input?: unknown,
  ): Promise<Response> {
    const limit = operation.path.includes('/changes')
      ? REPOSITORY_TIMEOUT_MS
      : TIMEOUT_MS;
    const signal = AbortSignal.timeout(limit);
    // The signal does not reach discovery, or the renewal of a token.
    const late = new Promise<never>((_resolve, reject) =>
      signal.addEventListener('abort', () =>
        reject(
          Object.assign(
            new Error(
              `The backend has not answered within ${limit / 1000} seconds.`,
            ),
            { name: 'TimeoutError' },
          ),
        ),
      ),
    );
    return Promise.race([late, this.fetch(operation, params, input, signal)]);
  }

  private async fetch(
    operation: Operation,
    params: Record<string, string>,
    input: unknown,
    signal: AbortSignal,
  ): Promise<Response> {
    const baseUrl = await this.apis.discoveryApi.getBaseUrl('napwake');
    const path = operation.path.replace(/:(\w+)/g, (_all, name) =>
      encodeURIComponent(params[name] ?? ''),
    );
    const query =
      operation.query && input
        ? `?${new URLSearchParams(input as Record<string, string>)}`
        : '';
    const response = await this.apis.fetchApi.fetch(
      `${baseUrl}/v1${path}${query}`,
      {
        method: operation.method.toLocaleUpperCase('en-US'),
        signal,
        ...(operation.body && {
          headers: { 'Content-Type': 'application/json' },
          body: JSON.stringify(input),
        }),
      },
    );
    if (!response.ok) throw await ResponseError.fromResponse(response);
    return response;
  }
}
