import { ConflictError, InputError } from '@backstage/errors';
import { RequestKind } from '@napwake/backstage-plugin-napwake-common';
import { OperationId, ParamsOf, Responses, SchemaOf } from '@napwake/core';
import { z } from 'zod';
import { insist } from '../access/allowance';
import { Call } from '../access/gate';
import { ObservedWorkload } from '../access/observedWorkload';
import { emergencyStopView, setEmergencyStop } from '../policies/emergencyStop';
import { cpuDayOf } from '../reports/cpuDay';
import { answerDrop } from '../workloads/drop';
import { shortenKeepAwake } from '../workloads/keepAwake';
import { setRobot } from '../workloads/robots';
import { replacePod, setShrinkUntilFixed } from '../workloads/shrinking';
import { suggestionsFor } from '../workloads/suggestions';
import { WorkloadAddress } from '../workloads/workloads';
import { changeHandlers } from './changeHandlers';
import { manualPage } from './manual';
import { readinessOf } from './readiness';
import { Api } from './services';

/** A call whose input has been checked. */
export type Input<Id extends OperationId> = Call & {
  params: ParamsOf<Id>;
  query: z.output<SchemaOf<Id, 'query'>>;
  body: z.output<SchemaOf<Id, 'body'>>;
};

export type Handlers = {
  [Id in OperationId]: (input: Input<Id>) => Promise<Responses[Id]>;
};

/** What each operation does, for the routes and for the registered actions. */
export function handlersOf(api: Api): Handlers {
  const {
    clusters,
    entities,
    environments,
    gate,
    history,
    lists,
    policies,
    tools,
    workloads,
  } = api;

  const askEntity = (kind: RequestKind) => (call: Input<'wakeEntity'>) => {
    const { cluster, namespace, ...options } = call.body;
    return gate.request(kind, call, () =>
      entities.request(
        call.caller,
        call.params,
        { ...options, kind },
        { cluster, namespace },
      ),
    );
  };
  const askEnvironment =
    (kind: RequestKind) => async (call: Input<'wakeEnvironment'>) => {
      const {
        cluster = call.params.cluster,
        namespace = call.params.namespace,
        ...options
      } = call.body;
      if (
        cluster !== call.params.cluster ||
        namespace.toLowerCase() !== call.params.namespace.toLowerCase()
      )
        throw new InputError(
          'The body names another environment than the path does.',
        );
      return gate.request(kind, call, () =>
        environments.request(call.caller, call.params, { ...options, kind }),
      );
    };
  const askOne = (kind: RequestKind) => async (call: Input<'wakeWorkload'>) => {
    const result = await gate.request(kind, call, () =>
      workloads.request(call.caller, call.params, { ...call.body, kind }),
    );
    if (result.outcome === 'refused' && !call.body.dryRun)
      throw new ConflictError(result.message);
    return result;
  };
  const askEach =
    (kind: RequestKind) => async (call: Input<'wakeWorkloads'>) => {
      const { workloads: addresses, ...options } = call.body;
      const outcomes = await gate.request(kind, call, () =>
        workloads.requestEach(call.caller, addresses, { ...options, kind }),
      );
      return { outcomes, clusters: clusters.views() };
    };

  /** What changes how or whether pods run needs the right to pause. */
  const alter = <T>(
    eventId: string,
    call: Call & { params: WorkloadAddress },
    act: (observed: ObservedWorkload) => Promise<T>,
  ) =>
    gate.change(eventId, call, async () => {
      const { observed, viewpoint } = await workloads.find(
        call.caller,
        call.params,
      );
      insist(await call.caller.may('pause', viewpoint.among(observed.claims)));
      return act(observed);
    });

  return {
    getEntity: ({ caller, params }) => entities.view(caller, params),
    pauseEntity: askEntity('pause'),
    wakeEntity: askEntity('wake'),
    listEntityStates: ({ caller }) => environments.entityStates(caller),
    listEnvironments: ({ caller }) => environments.list(caller),
    getEnvironment: ({ caller, params }) => environments.view(caller, params),
    pauseEnvironment: askEnvironment('pause'),
    wakeEnvironment: askEnvironment('wake'),
    enableEnvironment: call =>
      gate.govern('environment-enable', call, () =>
        environments.enable(call.caller, call.params, call.body),
      ),
    listWorkloads: ({ caller, query }) => lists.list(caller, query),
    exportWorkloads: ({ caller, query }) => lists.csv(caller, query),
    pauseWorkloads: askEach('pause'),
    wakeWorkloads: askEach('wake'),
    getWorkload: ({ caller, params }) => workloads.view(caller, params),
    pauseWorkload: askOne('pause'),
    wakeWorkload: askOne('wake'),
    shortenKeepAwake: call =>
      gate.change('keep-awake-shorten', call, async () => {
        const { caller, params, body } = call;
        const { observed, viewpoint } = await workloads.find(caller, params);
        const mayCutAll = await caller.may(
          'pause',
          viewpoint.among(observed.claims),
        );
        return shortenKeepAwake(observed, {
          ...body,
          by: caller.name,
          mayCutAll,
        });
      }),
    setShrinkUntilFixed: call =>
      alter('sleep-mode-set', call, observed =>
        setShrinkUntilFixed(observed, call.body.on),
      ),
    setRobot: call =>
      alter('robot-set', call, observed => setRobot(observed, call.body)),
    answerDrop: call =>
      alter('dropped-count-answer', call, observed =>
        answerDrop(observed, call.body.restore),
      ),
    replacePod: call =>
      alter('pod-replace', call, observed =>
        replacePod(observed, call.params.pod),
      ),
    async getHistory({ caller, params, query }) {
      const { observed, viewpoint } = await workloads.find(caller, params);
      return history.history(observed, viewpoint, query);
    },
    getCpu: async ({ caller, params }) =>
      cpuDayOf((await workloads.find(caller, params)).observed, api.cpuDays),
    getSummary: ({ caller }) => lists.summary(caller),
    listFixes: async ({ caller }) => ({
      ...(await lists.fixes(caller)),
      clusters: clusters.views(),
    }),
    getSavingsReport: ({ caller, query }) => api.savings.report(caller, query),
    exportSavings: ({ caller, query }) => api.savings.csv(caller, query),
    async suggestDependencies({ caller, params }) {
      const { observed } = await workloads.find(caller, params);
      return suggestionsFor(observed, place =>
        workloads.find(caller, place).then(
          () => true,
          () => false,
        ),
      );
    },
    listClusters: async () => ({ clusters: await readinessOf(api) }),
    listTools: async () => ({
      tools: tools.all.map(({ id, name }) => ({ id, name })),
    }),
    getManualPage: ({ params }) => manualPage(tools, params.tool),
    listPolicies: async ({ caller }) => ({
      policies: policies.list(),
      write: await caller.mayWritePolicies(),
      clusters: clusters.views(),
    }),
    savePolicy: ({ params: { cluster, name }, body, ...call }) =>
      gate.govern('policy-save', call, () =>
        policies.save(cluster, name, { ...body, by: call.caller.name }),
      ),
    async previewPolicy({ caller, params, body }) {
      insist(await caller.mayWritePolicies());
      return policies.preview(caller, params.cluster, params.name, body.spec);
    },
    deletePolicy: ({ params: { cluster, name }, query, ...call }) =>
      gate.govern('policy-delete', call, () =>
        policies.delete(cluster, name, query.version),
      ),
    getEmergencyStop: async () => emergencyStopView(clusters),
    setEmergencyStop: call =>
      gate.govern('emergency-stop', call, () =>
        setEmergencyStop(clusters, call.body.on, call.caller.name),
      ),
    ...changeHandlers(api),
  };
}
