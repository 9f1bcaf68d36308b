import { CompoundEntityRef } from '@backstage/catalog-model';
import { ResponseError } from '@backstage/errors';
import type { PolicySpec, RequestKind } from '@napwake/core';
import { placeOf } from '@napwake/core';
import { ChangePreview, PullRequest } from './changeTypes';
import {
  FixGroup,
  FleetSummary,
  PolicyPreview,
  Savings,
  WorkloadHistory,
} from './fleetTypes';
import {
  Allowance,
  ClusterReadiness,
  EmergencyStopView,
  EntityOutcomes,
  EntityView,
  PolicyView,
  WorkloadId,
  WorkloadPage,
} from './types';

/**
 * A signal here says only that something has changed.
 * @public
 */
export const NAPWAKE_SIGNAL_CHANNEL = 'napwake';

const route = (...parts: string[]) =>
  parts.map(part => `/${encodeURIComponent(part)}`).join('');
const entityRoute = ({ kind, namespace, name }: CompoundEntityRef) =>
  route('entities', kind.toLocaleLowerCase('en-US'), namespace, name);

const workloadRoute = ({ cluster, namespace, kind, name }: WorkloadId) =>
  route('workloads', cluster, namespace, kind, name);

/**
 * A workload, or for onboarding an entity.
 * @public
 */
export type ChangeSubject = WorkloadId | CompoundEntityRef;

const subjectRoute = (subject: ChangeSubject) =>
  'cluster' in subject ? workloadRoute(subject) : entityRoute(subject);

/**
 * Calls Napwake's API. Failures are thrown as `ResponseError`.
 * @public
 */
export class NapwakeClient {
  constructor(
    private readonly apis: {
      discoveryApi: { getBaseUrl(pluginId: string): Promise<string> };
      fetchApi: { fetch: typeof fetch };
    },
  ) {}

  getEntity(entity: CompoundEntityRef): Promise<EntityView> {
    return this.json('GET', entityRoute(entity));
  }

  requestForEntity(
    entity: CompoundEntityRef,
    kind: RequestKind,
    options: { for?: string } = {},
  ): Promise<EntityOutcomes> {
    return this.json('POST', `${entityRoute(entity)}/${kind}`, options);
  }

  /** At most a hundred. */
  requestForWorkloads(
    ids: WorkloadId[],
    kind: RequestKind,
    options: { for?: string } = {},
  ): Promise<EntityOutcomes> {
    const workloads = ids.map(placeOf);
    return this.json('POST', `/workloads/${kind}`, { ...options, workloads });
  }

  listWorkloads(query: Record<string, string>): Promise<WorkloadPage> {
    return this.json('GET', `/workloads?${new URLSearchParams(query)}`);
  }

  async exportWorkloads(query: Record<string, string>): Promise<Blob> {
    return (
      await this.call('GET', `/workloads.csv?${new URLSearchParams(query)}`)
    ).blob();
  }

  getHistory(workload: WorkloadId): Promise<WorkloadHistory> {
    return this.json('GET', `${workloadRoute(workload)}/history`);
  }

  previewChange(
    subject: ChangeSubject,
    change: string,
  ): Promise<ChangePreview> {
    return this.json('GET', subjectRoute(subject) + route('changes', change));
  }

  openPullRequest(
    subject: ChangeSubject,
    change: string,
    digest: string,
  ): Promise<PullRequest & { isNew: boolean }> {
    return this.json('POST', subjectRoute(subject) + route('changes', change), {
      digest,
    });
  }

  listPullRequests(
    subject: ChangeSubject,
  ): Promise<{ pullRequests: PullRequest[] }> {
    return this.json('GET', `${subjectRoute(subject)}/pull-requests`);
  }

  getSummary(): Promise<FleetSummary> {
    return this.json('GET', '/summary');
  }

  getFixes(): Promise<{ fixes: FixGroup[]; currency?: string }> {
    return this.json('GET', '/fixes');
  }

  getSavings(months: number): Promise<Savings> {
    return this.json('GET', `/savings?months=${months}`);
  }

  listClusters(): Promise<{ clusters: ClusterReadiness[] }> {
    return this.json('GET', '/clusters');
  }

  listPolicies(): Promise<{ policies: PolicyView[]; write: Allowance }> {
    return this.json('GET', '/policies');
  }

  previewPolicy(
    cluster: string,
    name: string,
    spec: PolicySpec,
  ): Promise<PolicyPreview> {
    return this.json('POST', route('policies', cluster, name, 'preview'), {
      spec,
    });
  }

  savePolicy(
    cluster: string,
    name: string,
    spec: PolicySpec,
  ): Promise<PolicyView> {
    return this.json('PUT', route('policies', cluster, name), { spec });
  }

  async deletePolicy(cluster: string, name: string): Promise<void> {
    await this.call('DELETE', route('policies', cluster, name));
  }

  getManualPage(tool: string): Promise<{ markdown: string }> {
    return this.json('GET', route('manual', tool));
  }

  getEmergencyStop(): Promise<EmergencyStopView> {
    return this.json('GET', '/emergency-stop');
  }

  setEmergencyStop(on: boolean): Promise<EmergencyStopView> {
    return this.json('PUT', '/emergency-stop', { on });
  }

  private async json<T>(
    method: string,
    path: string,
    body?: object,
  ): Promise<T> {
    return (await this.call(method, path, body)).json();
  }

  private async call(
    method: string,
    path: string,
    body?: object,
  ): Promise<Response> {
    const baseUrl = await this.apis.discoveryApi.getBaseUrl('napwake');
    const content = body && {
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    };
    const response = await this.apis.fetchApi.fetch(`${baseUrl}/v1${path}`, {
      method,
      ...content,
    });
    if (!response.ok) throw await ResponseError.fromResponse(response);
    return response;
  }
}
