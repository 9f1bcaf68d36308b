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
  /** Get an entity's workloads in all clusters, and the state of each cluster */
  getEntity: EntityView;
  /** Pause all workloads of an entity, which may be a System. The status is 202 if a pause is not done yet */
  pauseEntity: EntityOutcomes;
  /** Wake all workloads of an entity, which may be a System */
  wakeEntity: EntityOutcomes;
  /** Get the state of each entity that has managed workloads, by its entity ref */
  listEntityStates: { states: Record<string, EnvironmentView['state']> };
  /** List the environments. An environment is a namespace with managed workloads that the caller may see */
  listEnvironments: EnvironmentList;
  /** Get one environment, which is a namespace in a cluster, with its workloads */
  getEnvironment: EnvironmentDetails;
  /** Pause all managed workloads of an environment. The status is 202 if a pause is not done yet */
  pauseEnvironment: EntityOutcomes;
  /** Wake all managed workloads of an environment */
  wakeEnvironment: EntityOutcomes;
  /** End dry-run in an environment, now or at a later time, and notify its owners. Only admins may do this */
  enableEnvironment: { outcomes: EnableOutcome[] };
  /** List the workloads that the caller may see. Each filter takes several values, separated by commas, in any letter case */
  listWorkloads: WorkloadPage;
  /** Export all workloads that match the filters as CSV. The limit and the cursor are ignored */
  exportWorkloads: string;
  /** Pause several workloads. A workload that does not exist, or that the caller may not pause, is refused without stopping the others */
  pauseWorkloads: EntityOutcomes;
  /** Wake several workloads */
  wakeWorkloads: EntityOutcomes;
  /** Get one workload. The kind can be spelt in any way that kubectl accepts */
  getWorkload: WorkloadView;
  /** Pause one workload. The status is 409 if Napwake refuses. It is 202 if the pause is not done within ten seconds, and Napwake then keeps the request */
  pauseWorkload: Outcome;
  /** Wake one workload. The status is 409 if Napwake refuses */
  wakeWorkload: Outcome;
  /** Shorten or end the caller's request to keep a workload awake. For a caller who may pause it, this applies to everybody's requests. The answer lists those that remain */
  shortenKeepAwake: { keptAwake: KeepAwake[] };
  /** Turn `sleep-mode: auto` on or off for one workload. The caller needs the permission to pause it */
  setShrinkUntilFixed: { on: boolean };
  /** Add a caller to the setting `robots`, so that its requests no longer wake the workload, or remove it again. This needs the permission to pause the workload */
  setRobot: { robots: string[] };
  /** Evict a shrunk pod that cannot get its resource requests back, so that a new pod replaces it. The caller needs the permission to pause the workload */
  replacePod: { message: string };
  /** Get the CPU usage of a workload in the last day, and what it uses when idle */
  getCpu: CpuDay;
  /** Get the events of a workload, newest first, and the periods that it spent asleep, in dry-run and in a GitOps conflict */
  getHistory: WorkloadHistory;
  /** Count the managed workloads that the caller may see, and list the values that the filters can take */
  getSummary: FleetSummary;
  /** List the changes in Git that would let managed workloads stay asleep. It returns the fifty that would save the most */
  listFixes: { fixes: FixGroup[]; currency?: string; clusters?: ClusterView[] };
  /** Report what pauses saved, what dry-run would have saved, and the savings lost to GitOps conflicts. Days and months are counted in the time zone `zone` */
  getSavingsReport: SavingsReport;
  /** Export the rows of the savings report as CSV */
  exportSavings: string;
  /** List the dependencies of a workload and where Napwake found each, and the other workloads that its configuration names */
  suggestDependencies: SuggestedDependencies;
  /** Check whether each cluster is set up for Napwake. A check that does not pass says what to do */
  listClusters: { clusters: ClusterReadiness[] };
  /** List the GitOps tools that Napwake supports */
  listTools: { tools: { id: GitOpsTool; name: string }[] };
  /** Get the page of the manual about one GitOps tool */
  getManualPage: { markdown: string };
  /** List the SleepPolicies of all clusters, with the highest priority first, and say whether the caller may change them */
  listPolicies: {
    policies: PolicyView[];
    write: Allowance;
    clusters?: ClusterView[];
  };
  /** Create or replace a policy. The status is 400 if a policy from Git already has that name */
  savePolicy: PolicyView;
  /** Show which workloads a policy would match and what it would change, without saving it */
  previewPolicy: PolicyPreview;
  /** Delete a policy that was created in the portal */
  deletePolicy: void;
  /** Say whether the emergency stop (Wake everything) is on, and who turned it on */
  getEmergencyStop: EmergencyStopView;
  /** Turn the emergency stop on, which wakes everything and stops all pausing, or turn it off again */
  setEmergencyStop: EmergencyStopView;
  /** List the pull requests that were opened from the portal for a workload. It returns the latest one for each change */
  listWorkloadPullRequests: {
    pullRequests: PullRequest[];
    propose?: Allowance;
  };
  /** Preview the edits that a change would make to a workload's repository. The change is the id of a fix, end-dry-run or opt-in-namespace */
  previewWorkloadChange: ChangePreview;
  /** Open a pull request with the edits that were previewed. If one is already open, it returns that one */
  openWorkloadPullRequest: PullRequest & { isNew: boolean };
  /** List the repositories in which managed workloads need fixes, and say whether the caller may open one pull request for all fixes in each */
  listRepositories: { repositories: RepositoryToFix[]; propose: Allowance };
  /** Preview the edits that all fixes would make to one repository */
  previewRepositoryFixes: ChangePreview;
  /** Open one pull request with all the fixes that were previewed. If one is already open, it returns that one */
  openRepositoryPullRequest: PullRequest & { isNew: boolean };
  /** Scale a workload back up after a deploy took it down to one replica, or accept the one replica */
  answerDrop: { replicas: Integer };
  /** Get the latest pull request that was opened from the portal to opt an entity in */
  listEntityPullRequests: { pullRequests: PullRequest[]; propose?: Allowance };
  /** Preview the edits that would opt an entity in. The name of that change is onboard */
  previewEntityChange: ChangePreview;
  /** Open a pull request with the edits that were previewed. If one is already open, it returns that one */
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
