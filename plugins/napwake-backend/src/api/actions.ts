import { BackstageCredentials } from '@backstage/backend-plugin-api';
import { ActionsRegistryService } from '@backstage/backend-plugin-api/alpha';
import { parseEntityRef } from '@backstage/catalog-model';
import { InputError } from '@backstage/errors';
import { OPERATIONS, placeOf } from '@napwake/core';
import { Caller, CallerServices } from '../access/caller';
import { readInput } from '../access/input';
import { Handlers } from './handlers';

const ENTITY_REF =
  'A Component, Resource or System, such as component:default/checkout';

const placeFields = <Text>(text: Text) => ({
  cluster: text,
  namespace: text,
  kind: text,
  name: text,
});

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

/** The same operations as the routes, under the same permissions, limit and audit. */
export function registerActions(
  registry: ActionsRegistryService,
  handlers: Handlers,
  services: CallerServices,
): void {
  const callOf = async (
    credentials: BackstageCredentials,
    entityRef: string,
    body?: object,
  ) => ({
    caller: await Caller.of(services, credentials),
    details: { entityRef, body },
    params: parseRef(entityRef),
    query: undefined,
    body: undefined,
  });

  registry.register({
    name: 'status',
    title: "Show whether an entity's workloads are asleep",
    description:
      'For each workload: its state, what happens next and why, and whether GitOps would undo a pause.',
    attributes: { readOnly: true, idempotent: true, destructive: false },
    schema: {
      input: z => z.object({ entityRef: z.string().describe(ENTITY_REF) }),
      output: z => {
        const text = z.string();
        return z.object({
          workloads: z.array(
            z.object({
              ...placeFields(text),
              state: text,
              replicas: z.number(),
              message: text,
              verdict: text,
            }),
          ),
        });
      },
    },
    async action({ input, credentials }) {
      const view = await handlers.getEntity(
        await callOf(credentials, input.entityRef),
      );
      const workloads = view.workloads.map(
        ({ state, replicas, message, gitops, ...place }) => ({
          ...placeOf(place),
          state,
          replicas,
          message,
          verdict: gitops.verdict,
        }),
      );
      return { output: { workloads } };
    },
  });

  for (const kind of ['pause', 'wake'] as const) {
    registry.register({
      name: kind,
      title: `${kind === 'pause' ? 'Pause' : 'Wake'} an entity's workloads`,
      description:
        kind === 'pause'
          ? 'Scales them to zero, with their counts recorded.'
          : 'Restores their replicas, and can wait until they are ready.',
      attributes: {
        readOnly: false,
        idempotent: true,
        destructive: kind === 'pause',
      },
      schema: {
        input: z => {
          const optional = (description: string) =>
            z.string().optional().describe(description);
          const wakeOptions = {
            for: optional('How long to stay awake, such as 2h'),
            wait: optional('How long to wait until ready, such as 5m'),
          };
          const pauseOptions = {
            force: z
              .boolean()
              .optional()
              .describe(
                'Pause although that destroys something, once a person has confirmed the loss',
              ),
          };
          return z.object({
            entityRef: z.string().describe(ENTITY_REF),
            cluster: optional('Only in this cluster'),
            namespace: optional('Only in this namespace'),
            ...(kind === 'wake' ? wakeOptions : pauseOptions),
          });
        },
        output: z => {
          const text = z.string();
          return z.object({
            outcomes: z.array(
              z.object({
                ...placeFields(text),
                outcome: text,
                message: text,
                warning: text.optional(),
                ready: z.boolean().optional(),
              }),
            ),
            unanswered: z.array(text).optional(),
          });
        },
      },
      async action({ input: { entityRef, ...body }, credentials }) {
        const id = `${kind}Entity` as const;
        const { outcomes, unanswered } = await handlers[id]({
          ...(await callOf(credentials, entityRef, body)),
          body: readInput(OPERATIONS[id].body, body, 'input'),
        });
        return { output: { outcomes, unanswered } };
      },
    });
  }
}
