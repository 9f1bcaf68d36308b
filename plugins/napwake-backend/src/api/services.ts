import {
  AuditorService,
  UrlReaderService,
} from '@backstage/backend-plugin-api';
import { Config } from '@backstage/config';
import { EntityDirectory } from '../catalog/directory';
import { ChangeApi } from '../changes/changeApi';
import { Clock } from '../clock';
import { Clusters } from '../clusters/clusters';
import { Database } from '../database';
import { FleetApi } from '../fleet/fleetApi';
import { Visibility } from '../fleet/visibility';
import { HistoryApi } from '../history/historyApi';
import { HistoryStore } from '../history/store';
import { PolicyApi } from '../policies/policyApi';
import { CallerServices } from './caller';
import { CallLimit } from './callLimit';
import { EntityApi } from './entities';
import { Operations } from './operations';
import { WorkloadApi } from './workloads';

export interface ApiServices extends CallerServices {
  auditor: AuditorService;
  clock: Clock;
  clusters: Clusters;
  database: Database;
  directory: EntityDirectory;
  rootConfig: Config;
  store: HistoryStore;
  urlReader: UrlReaderService;
}

/** What the routes and the registered actions both call. */
export function createApi(given: ApiServices) {
  const services = { ...given, visibility: new Visibility() };
  return {
    services,
    changes: new ChangeApi(services),
    entities: new EntityApi(services),
    fleet: new FleetApi(services),
    history: new HistoryApi(services),
    operations: new Operations(
      services.auditor,
      new CallLimit(services.database),
    ),
    policies: new PolicyApi(services),
    workloads: new WorkloadApi(services),
  };
}

export type Api = ReturnType<typeof createApi>;
