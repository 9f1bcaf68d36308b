import { z } from 'zod';
import { KeepAwake } from '../lifecycle';
import { Integer } from '../model';
import { GitOpsTool } from '../repository';
import {
  enabling,
  environment,
  pauseOptions,
  policyBody,
  robotBody,
  several,
  shortening,
  wakeOptions,
} from './bodies';
import { ChangePreview, PullRequest, RepositoryToFix } from './changeTypes';
import {
  EnableOutcome,
  EnvironmentDetails,
  EnvironmentList,
  EnvironmentView,
} from './environmentTypes';
import { historyQuery, listQuery, savingsReportQuery } from './queries';
import {
  CpuDay,
  FixGroup,
  FleetSummary,
  PolicyPreview,
  SavingsReport,
  SuggestedDependencies,
  WorkloadHistory,
} from './reportTypes';
import {
  Allowance,
  ClusterReadiness,
  ClusterView,
  EmergencyStopView,
  EntityOutcomes,
  EntityView,
  Outcome,
  PolicyView,
  WorkloadPage,
  WorkloadView,
} from './workloadTypes';

/** What each operation answers. The comments go into the OpenAPI document. */
export interface Responses {
  /** The entity's workloads in all clusters, and the state of each cluster */
  getEntity: EntityView;
  /** Pause all of the entity's workloads, or a System's. With 202 one is still pending */
  pauseEntity: EntityOutcomes;
  /** Wake all of the entity's workloads, or a System's */
  wakeEntity: EntityOutcomes;
  /** Whether each entity with managed workloads is awake, by its ref */
  listEntityStates: { states: Record<string, EnvironmentView['state']> };
  /** Each namespace with managed workloads that the caller may see */
  listEnvironments: EnvironmentList;
  /** One namespace in one cluster, with its workloads */
  getEnvironment: EnvironmentDetails;
  /** Pause all of its managed workloads. With 202 one is still pending */
  pauseEnvironment: EntityOutcomes;
  /** Wake all of its managed workloads */
  wakeEnvironment: EntityOutcomes;
  /** End its dry-run, now or at a time, and tell its owners. It is for admins */
  enableEnvironment: { outcomes: EnableOutcome[] };
  /** The workloads that the caller may see. A filter takes several values, with commas, in any letter case */
  listWorkloads: WorkloadPage;
  /** Every workload that matches, whatever the limit and cursor */
  exportWorkloads: string;
  /** Pause several. One that is unknown or not allowed gets a refusal */
  pauseWorkloads: EntityOutcomes;
  /** Wake several */
  wakeWorkloads: EntityOutcomes;
  /** One workload. Its kind is spelt as kubectl takes it */
  getWorkload: WorkloadView;
  /** Pause one workload. A refusal is 409. With 202 the controller has not answered within ten seconds, and the request stands */
  pauseWorkload: Outcome;
  /** Wake one workload. A refusal is 409 */
  wakeWorkload: Outcome;
  /** Shorten or end your own keep-awake, or with the right to pause everybody's. It answers with those that still stand */
  shortenKeepAwake: { keptAwake: KeepAwake[] };
  /** Turn `sleep-mode: auto` on for one workload, or off again. It needs the right to pause */
  setShrinkUntilFixed: { on: boolean };
  /** Add a caller to the setting `robots`, so that it no longer wakes the workload, or take it out. It needs the right to pause */
  setRobot: { robots: string[] };
  /** Evict a pod that cannot grow back, so that one of full size takes its place. It needs the right to pause */
  replacePod: { message: string };
  /** Its CPU in the last day, against its idle level */
  getCpu: CpuDay;
  /** Its events, the newest first, and the spans of time asleep, in dry-run and in conflict */
  getHistory: WorkloadHistory;
  /** Counts of the managed workloads that the caller may see, and values to filter by */
  getSummary: FleetSummary;
  /** Managed workloads, grouped by the one change that fixes them: the fifty that would free the most */
  listFixes: { fixes: FixGroup[]; currency?: string; clusters?: ClusterView[] };
  /** What was freed, what dry-run would free, and what conflicts cost, for any range and grouped as asked. Days and months are those of `zone` */
  getSavingsReport: SavingsReport;
  /** Its rows */
  exportSavings: string;
  /** Its dependencies, each with where it came from, and those that its configuration suggests and that do not count */
  suggestDependencies: SuggestedDependencies;
  /** Each cluster's readiness checks, with a remedy for each that is not ok */
  listClusters: { clusters: ClusterReadiness[] };
  /** The GitOps tools that this Napwake knows */
  listTools: { tools: { id: GitOpsTool; name: string }[] };
  /** The manual's page for a GitOps tool */
  getManualPage: { markdown: string };
  /** Every cluster's SleepPolicies, the winner first, and whether the caller may write them */
  listPolicies: {
    policies: PolicyView[];
    write: Allowance;
    clusters?: ClusterView[];
  };
  /** Create or replace a portal policy. The name of one from Git is 400 */
  savePolicy: PolicyView;
  /** Whom a policy would match and what it would change, without saving it */
  previewPolicy: PolicyPreview;
  /** Delete a portal policy */
  deletePolicy: void;
  /** Whether the emergency stop is on, and who turned it on */
  getEmergencyStop: EmergencyStopView;
  /** Stop all pausing and wake everything, or end that */
  setEmergencyStop: EmergencyStopView;
  /** The last pull request that was opened from the portal, for each change */
  listWorkloadPullRequests: {
    pullRequests: PullRequest[];
    propose?: Allowance;
  };
  /** What a change would do to its repository: one of its fixes, end-dry-run or opt-in-namespace */
  previewWorkloadChange: ChangePreview;
  /** Open a pull request with the edits of that preview, or find it open */
  openWorkloadPullRequest: PullRequest & { isNew: boolean };
  /** The repositories that hold the fixes of the managed workloads, and whether the caller may propose them all at once */
  listRepositories: { repositories: RepositoryToFix[]; propose: Allowance };
  /** What all those fixes would do to one of them */
  previewRepositoryFixes: ChangePreview;
  /** Open one pull request with the edits of that preview, or find it open */
  openRepositoryPullRequest: PullRequest & { isNew: boolean };
  /** After a fix took it down to one replica: scale it back, or keep the one */
  answerDrop: { replicas: Integer };
  /** The last pull request that was opened from the portal to onboard an entity */
  listEntityPullRequests: { pullRequests: PullRequest[]; propose?: Allowance };
  /** What the change onboard would do to its repository */
  previewEntityChange: ChangePreview;
  /** Open a pull request with the edits of that preview, or find it open */
  openEntityPullRequest: PullRequest & { isNew: boolean };
}

export interface Operation {
  method: 'get' | 'post' | 'put' | 'delete';
  /** Below `/v1`. */
  path: string;
  /** Its statuses beside 200 and 401. With 202 and 504 the answer is the usual one. */
  also: number[];
  query?: z.ZodObject;
  body?: z.ZodObject;
  /** The body's limit, where that is not the usual one. */
  kilobytes?: number;
  /** The name of the CSV file that it answers with. */
  csv?: string;
}

const at = <const Path extends string, Rest extends Partial<Operation>>(
  method: Operation['method'],
  path: Path,
  also: number[],
  rest?: Rest,
) => ({ method, path, also, ...(rest as Rest) });

const ENTITY = '/entities/:kind/:namespace/:name';
const WORKLOAD = '/workloads/:cluster/:namespace/:kind/:name';
const ENVIRONMENT = '/environments/:cluster/:namespace';
const POLICY = '/policies/:cluster/:name';
const ASKING = [202, 400, 403, 404, 413, 429, 504];
const ASKING_ONE = [...ASKING, 409, 503];
const LOOKING = [400, 403, 404, 503];
const PREVIEWING = [...LOOKING, 429];
const OPENING = [...PREVIEWING, 409, 413];
const CHANGING = [...LOOKING, 409, 413, 429];
const GOVERNING = [400, 403, 404, 409, 413];
const digest = {
  body: z.strictObject({
    digest: z.string(),
    mayReachOthers: z.boolean().optional(),
  }),
};
const reach = z.object({ mayReachOthers: z.stringbool().optional() });
const branch = {
  repository: z.string().max(500),
  revision: z.string().max(255).optional(),
};

/** The router, the client and `docs/openapi.yaml` are all made from this. */
export const OPERATIONS = {
  getEntity: at('get', ENTITY, [400, 403, 404]),
  pauseEntity: at('post', `${ENTITY}/pause`, ASKING, {
    body: environment.extend(pauseOptions),
  }),
  wakeEntity: at('post', `${ENTITY}/wake`, ASKING, {
    body: environment.extend(wakeOptions),
  }),
  listEntityStates: at('get', '/entities', []),
  listEnvironments: at('get', '/environments', []),
  getEnvironment: at('get', ENVIRONMENT, [404, 503]),
  pauseEnvironment: at('post', `${ENVIRONMENT}/pause`, [...ASKING, 503], {
    body: environment.extend(pauseOptions),
  }),
  wakeEnvironment: at('post', `${ENVIRONMENT}/wake`, [...ASKING, 503], {
    body: environment.extend(wakeOptions),
  }),
  enableEnvironment: at('post', `${ENVIRONMENT}/enable`, [...GOVERNING, 503], {
    body: enabling,
  }),
  listWorkloads: at('get', '/workloads', [400], { query: listQuery }),
  exportWorkloads: at('get', '/workloads.csv', [400], {
    query: listQuery,
    csv: 'napwake-workloads.csv',
  }),
  pauseWorkloads: at('post', '/workloads/pause', ASKING, {
    body: several.extend(pauseOptions),
    kilobytes: 512,
  }),
  wakeWorkloads: at('post', '/workloads/wake', ASKING, {
    body: several.extend(wakeOptions),
    kilobytes: 512,
  }),
  getWorkload: at('get', WORKLOAD, [404, 503]),
  pauseWorkload: at('post', `${WORKLOAD}/pause`, ASKING_ONE, {
    body: z.strictObject(pauseOptions),
  }),
  wakeWorkload: at('post', `${WORKLOAD}/wake`, ASKING_ONE, {
    body: z.strictObject(wakeOptions),
  }),
  shortenKeepAwake: at('post', `${WORKLOAD}/keep-awake/shorten`, CHANGING, {
    body: shortening,
  }),
  setShrinkUntilFixed: at('put', `${WORKLOAD}/shrink-until-fixed`, CHANGING, {
    body: z.strictObject({ on: z.boolean() }),
  }),
  getCpu: at('get', `${WORKLOAD}/cpu`, [404, 503]),
  setRobot: at('put', `${WORKLOAD}/robots`, CHANGING, { body: robotBody }),
  replacePod: at('post', `${WORKLOAD}/pods/:pod/replace`, CHANGING, {
    body: z.strictObject({}),
  }),
  getHistory: at('get', `${WORKLOAD}/history`, [400, 404, 503], {
    query: historyQuery,
  }),
  getSummary: at('get', '/summary', []),
  listFixes: at('get', '/fixes', []),
  getSavingsReport: at('get', '/savings/report', [400, 503], {
    query: savingsReportQuery,
  }),
  exportSavings: at('get', '/savings/report.csv', [400, 503], {
    query: savingsReportQuery,
    csv: 'napwake-savings.csv',
  }),
  suggestDependencies: at(
    'get',
    `${WORKLOAD}/suggested-dependencies`,
    [404, 503],
  ),
  listClusters: at('get', '/clusters', []),
  listTools: at('get', '/tools', []),
  getManualPage: at('get', '/manual/:tool', [404]),
  listPolicies: at('get', '/policies', []),
  savePolicy: at('put', POLICY, GOVERNING, { body: policyBody }),
  previewPolicy: at('post', `${POLICY}/preview`, [400, 403, 404, 409, 413], {
    body: policyBody,
  }),
  deletePolicy: at('delete', POLICY, [204, 400, 403, 404, 409], {
    query: z.object({ version: z.string().optional() }),
  }),
  getEmergencyStop: at('get', '/emergency-stop', []),
  setEmergencyStop: at('put', '/emergency-stop', [400, 403, 409, 413], {
    body: z.strictObject({ on: z.boolean() }),
  }),
  listWorkloadPullRequests: at('get', `${WORKLOAD}/pull-requests`, LOOKING),
  previewWorkloadChange: at('get', `${WORKLOAD}/changes/:change`, PREVIEWING, {
    query: reach,
  }),
  openWorkloadPullRequest: at(
    'post',
    `${WORKLOAD}/changes/:change`,
    OPENING,
    digest,
  ),
  listRepositories: at('get', '/fixes/repositories', []),
  previewRepositoryFixes: at('get', '/fixes/changes', PREVIEWING, {
    query: reach.extend(branch),
  }),
  openRepositoryPullRequest: at('post', '/fixes/changes', OPENING, {
    body: digest.body.extend(branch),
  }),
  answerDrop: at('post', `${WORKLOAD}/dropped-count`, CHANGING, {
    body: z.strictObject({ restore: z.boolean() }),
  }),
  listEntityPullRequests: at('get', `${ENTITY}/pull-requests`, LOOKING),
  previewEntityChange: at('get', `${ENTITY}/changes/:change`, PREVIEWING),
  openEntityPullRequest: at(
    'post',
    `${ENTITY}/changes/:change`,
    OPENING,
    digest,
  ),
} satisfies Record<keyof Responses, Operation>;

export type OperationId = keyof Responses;

type NamesIn<Path> = Path extends `${string}:${infer Name}/${infer Rest}`
  ? Name | NamesIn<Rest>
  : Path extends `${string}:${infer Name}`
    ? Name
    : never;

export type ParamsOf<Id extends OperationId> = Record<
  NamesIn<(typeof OPERATIONS)[Id]['path']>,
  string
>;

export type SchemaOf<Id extends OperationId, Part extends 'query' | 'body'> =
  (typeof OPERATIONS)[Id] extends Record<Part, infer Schema>
    ? Schema
    : z.ZodUndefined;
