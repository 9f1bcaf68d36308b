import {
  AuditorService,
  LoggerService,
  UrlReaderService,
} from '@backstage/backend-plugin-api';
import { Toolbox } from '@napwake/core';
import { CallerServices } from '../access/caller';
import { CallLimit } from '../access/callLimit';
import { Gate } from '../access/gate';
import { Visibility } from '../access/visibility';
import { CpuDays } from '../activity/cpuDays';
import { EntityDirectory } from '../catalog/directory';
import { Clusters } from '../clusters/clusters';
import { EnvironmentApi } from '../environments/environmentApi';
import { EnvironmentNotices } from '../environments/notices';
import { HistoryStore } from '../history/store';
import { ListApi } from '../lists/listApi';
import { PolicyApi } from '../policies/policyApi';
import { pricesFrom } from '../prices/prices';
import { ChangeApi } from '../pullRequests/changeApi';
import { HistoryApi } from '../reports/historyApi';
import { SavingsApi } from '../reports/savingsApi';
import { Clock } from '../runtime/clock';
import { Database } from '../runtime/database';
import { Extensions } from '../runtime/extensions';
import { EntityApi } from '../workloads/entities';
import { WorkloadApi } from '../workloads/workloads';

export interface ApiServices extends CallerServices {
  auditor: AuditorService;
  clock: Clock;
  clusters: Clusters;
  cpuDays: CpuDays;
  database: Database;
  directory: EntityDirectory;
  extensions: Extensions;
  logger: LoggerService;
  notices: EnvironmentNotices;
  store: HistoryStore;
  tools: Toolbox;
  urlReader: UrlReaderService;
}

/** The parts that the handlers call. */
export function createApi(given: ApiServices) {
  const services = {
    ...given,
    visibility: new Visibility(ref => given.directory.ownersOf(ref)),
    prices: pricesFrom(given.extensions.priceSources, given.logger),
  };
  const workloads = new WorkloadApi(services);
  return {
    clusters: given.clusters,
    config: given.config,
    cpuDays: given.cpuDays,
    tools: given.tools,
    changes: new ChangeApi(services),
    entities: new EntityApi({ ...services, workloads }),
    environments: new EnvironmentApi({ ...services, workloads }),
    lists: new ListApi(services),
    history: new HistoryApi(services),
    savings: new SavingsApi(services),
    gate: new Gate(services.auditor, new CallLimit(services.database)),
    policies: new PolicyApi(services),
    workloads,
  };
}

export type Api = ReturnType<typeof createApi>;
