import { ActionsRegistryService } from '@backstage/backend-plugin-api/alpha';
import { parseEntityRef } from '@backstage/catalog-model';
import { InputError } from '@backstage/errors';
import {
  EntityOutcomes,
  Operation,
  OperationId,
  OPERATIONS,
  placeOf,
  Responses,
  WorkloadView,
} from '@napwake/core';
import { z } from 'zod';
import { Caller, CallerServices } from '../access/caller';
import { readInput } from '../access/input';
import { Handlers } from './handlers';

/** The registry hands out an older zod than the operations are written in. */
type RegistryZod = Parameters<
  Parameters<ActionsRegistryService['register']>[0]['schema']['input']
>[0];

interface Action<Id extends OperationId> {
  name: string;
  title: string;
  description: string;
  /** The fields that say what it is about, with their descriptions. */
  about?: Record<string, string>;
  /** Where the API's answer has more than an agent needs. */
  brief?(answer: Responses[Id]): object;
}

const ENTITY = {
  entityRef:
    'A Component, Resource or System, such as component:default/checkout',
};
const ENVIRONMENT = {
  cluster: 'The name of its cluster',
  namespace: 'Its namespace',
};
const WORKLOAD = {
  ...ENVIRONMENT,
  kind: 'Its Kubernetes kind',
  name: 'Its name',
};
const PAUSES =
  'Scales them to zero, and remembers their replica counts for the wake.';
const WAKES = 'Restores their replicas, and can wait until they are ready.';

const briefly = ({
  state,
  replicas,
  message,
  gitops,
  ...place
}: WorkloadView) => ({
  ...placeOf(place),
  state,
  replicas,
  message,
  verdict: gitops.verdict,
});
const outcomesOnly = ({ outcomes, unanswered }: EntityOutcomes) => ({
  outcomes,
  unanswered,
});

const ACTIONS: { [Id in OperationId]?: Action<Id> } = {
  getEntity: {
    name: 'status',
    title: "Show whether an entity's workloads are asleep",
    description:
      'For each workload: its state, what happens next and why, and whether a GitOps tool would wake it after a pause.',
    about: ENTITY,
    brief: ({ workloads }) => ({ workloads: workloads.map(briefly) }),
  },
  pauseEntity: {
    name: 'pause',
    title: "Pause an entity's workloads",
    description: PAUSES,
    about: ENTITY,
    brief: outcomesOnly,
  },
  wakeEntity: {
    name: 'wake',
    title: "Wake an entity's workloads",
    description: WAKES,
    about: ENTITY,
    brief: outcomesOnly,
  },
  pauseEnvironment: {
    name: 'pause-environment',
    title: "Pause a namespace's workloads",
    description: PAUSES,
    about: ENVIRONMENT,
    brief: outcomesOnly,
  },
  wakeEnvironment: {
    name: 'wake-environment',
    title: "Wake a namespace's workloads",
    description: WAKES,
    about: ENVIRONMENT,
    brief: outcomesOnly,
  },
  listEnvironments: {
    name: 'list-environments',
    title: 'List the namespaces that Napwake manages',
    description:
      'For each: its owners, its state, its cost, how much it slept last week, and what keeps it awake.',
  },
  listWorkloads: {
    name: 'list-workloads',
    title: 'List workloads',
    description:
      'One page of the workloads that match the filters, each with its state. A filter takes several values, with commas.',
    brief: ({ items, ...page }) => ({ ...page, items: items.map(briefly) }),
  },
  getHistory: {
    name: 'history',
    title: "Show a workload's history",
    description: 'When it slept and woke, and why, the newest first.',
    about: WORKLOAD,
    brief: ({ events, spans, hasOlder }) => ({ events, spans, hasOlder }),
  },
  getSavingsReport: {
    name: 'savings',
    title: 'Report what sleep has saved',
    description:
      'What pauses have saved, what workloads in dry-run would have saved, and the savings lost to GitOps conflicts. By default it covers this month.',
  },
};

function parseRef(text: string) {
  try {
    return parseEntityRef(text.trim(), {
      defaultKind: 'component',
      defaultNamespace: 'default',
    });
  } catch (error) {
    throw new InputError('Invalid entityRef', error);
  }
}

/** The options of the operation's query or body. Its own schema checks them afterwards. */
function optionsOf(zod: RegistryZod, schema: z.ZodType | undefined) {
  const { properties = {} } = schema
    ? z.toJSONSchema(schema, { io: 'input' })
    : {};
  return Object.fromEntries(
    Object.entries(properties).map(([key, property]) => {
      const { type, description = key } =
        property as z.core.JSONSchema.BaseSchema;
      const typed =
        { boolean: zod.boolean(), integer: zod.number().int() }[String(type)] ??
        zod.string();
      return [key, typed.optional().describe(description)];
    }),
  );
}

/** The same operations as the routes, with the same options, permissions, limit and audit. */
export function registerActions(
  registry: ActionsRegistryService,
  handlers: Handlers,
  services: CallerServices,
): void {
  for (const id of Object.keys(ACTIONS) as OperationId[]) {
    const { about = {}, brief, ...words } = ACTIONS[id] as Action<OperationId>;
    const { method, query, body }: Operation = OPERATIONS[id];
    registry.register({
      ...words,
      attributes: {
        readOnly: method === 'get',
        idempotent: true,
        destructive: id.startsWith('pause'),
      },
      schema: {
        // A misspelt dryRun must not be dropped in silence.
        input: zod =>
          zod
            .object({
              ...optionsOf(zod, body ?? query),
              ...Object.fromEntries(
                Object.entries(about).map(([key, description]) => [
                  key,
                  zod.string().describe(description),
                ]),
              ),
            })
            .strict(),
        output: zod => zod.object({}).passthrough(),
      },
      async action({ input, credentials }) {
        const fields = Object.entries(input);
        const subject = Object.fromEntries(
          fields.filter(([key]) => key in about),
        );
        const options = Object.fromEntries(
          fields.filter(([key]) => !(key in about)),
        );
        const answer = await handlers[id]({
          caller: await Caller.of(services, credentials),
          details: { ...subject, body: options },
          params:
            about === ENTITY ? parseRef(String(subject.entityRef)) : subject,
          query: query && readInput(query, options, 'input'),
          body: body && readInput(body, options, 'input'),
        } as never);
        return {
          output: (brief?.(answer) ?? answer) as Record<string, unknown>,
        };
      },
    });
  }
}
