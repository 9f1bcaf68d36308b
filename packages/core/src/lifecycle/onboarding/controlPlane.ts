import { z } from 'zod';
import {
  dig,
  Fact,
  fact,
  listOf,
  Network,
  ObjectLookup,
  objectSource,
  ObjectSource,
  optional,
  optionalText,
  Workload,
} from '../../model';

const serviceRef = optional(
  z.object({ namespace: z.string(), name: z.string() }),
);
const clientConfig = optional(z.object({ service: serviceRef }));

/** An object by which the API server calls Services, and fails without them. Its keys are those Services. */
function sourceOf<T>(
  kind: string,
  resource: string,
  schema: z.ZodType<T>,
  servicesIn: (object: T) => z.infer<typeof serviceRef>[],
) {
  return objectSource(kind, resource, ['v1'], object => ({
    namespace: '',
    name: String(dig(object, 'metadata', 'name')),
    keys: servicesIn(schema.parse(object)).flatMap(service =>
      service ? `${service.namespace}/${service.name}` : [],
    ),
  }));
}

const webhooksOf = (kind: string) =>
  sourceOf(
    kind,
    `${kind.toLowerCase()}s.admissionregistration.k8s.io`,
    z.object({
      webhooks: listOf(z.object({ failurePolicy: optionalText, clientConfig })),
    }),
    ({ webhooks }) =>
      webhooks
        .filter(({ failurePolicy }) => failurePolicy !== 'Ignore')
        .map(webhook => webhook.clientConfig?.service),
  );

const DUTIES = [
  [webhooksOf('ValidatingWebhookConfiguration'), 'serves-admission'],
  [webhooksOf('MutatingWebhookConfiguration'), 'serves-admission'],
  [
    sourceOf(
      'APIService',
      'apiservices.apiregistration.k8s.io',
      z.object({ spec: z.object({ service: serviceRef }) }),
      ({ spec }) => [spec.service],
    ),
    'serves-api',
  ],
  [
    sourceOf(
      'CustomResourceDefinition',
      'customresourcedefinitions.apiextensions.k8s.io',
      z.object({
        spec: z.object({
          conversion: optional(
            z.object({ webhook: optional(z.object({ clientConfig })) }),
          ),
        }),
      }),
      ({ spec }) => [spec.conversion?.webhook?.clientConfig?.service],
    ),
    'serves-conversion',
  ],
] as const;

export const CONTROL_PLANE_SOURCES: ObjectSource[] = DUTIES.map(
  ([source]) => source,
);

/** What would break in the cluster itself while the workload slept. */
export function dutyOf(
  workload: Workload,
  known: { cluster: string; index: ObjectLookup; network: Network },
): Fact | undefined {
  for (const { namespace, name } of known.network.servicesSelecting(workload))
    for (const [source, code] of DUTIES) {
      const key = `${namespace}/${name}`;
      const [caller] = known.index.find(source, key, known.cluster);
      if (caller) return fact(code, { name: caller.name });
    }
  return undefined;
}
