import { z } from 'zod';
import { Fact } from '../messages/fact';
import { fact } from '../messages/say';
import { ISTIO_INJECT } from '../objects/names';
import { ObjectLookup, objectSource } from '../objects/objectIndex';
import { metadataSchema, optionalText } from '../objects/schema';
import { Namespace } from '../workloads/namespace';
import { Workload } from '../workloads/workload';

const bindingSchema = z.object({
  metadata: metadataSchema,
  spec: z.object({
    targetType: optionalText,
    serviceRef: z.object({ name: z.string() }),
  }),
});

/** AWS's load balancer controller makes one for each Service that it sends traffic to. */
export const TARGET_GROUP_BINDINGS = objectSource(
  'TargetGroupBinding',
  'targetgroupbindings.elbv2.k8s.aws',
  ['v1beta1'],
  object => {
    const { metadata, spec } = bindingSchema.parse(object);
    const { namespace, name } = metadata;
    // To instances it goes through kube-proxy, like any other caller.
    const keys =
      spec.targetType === 'instance'
        ? []
        : [`${namespace}/${spec.serviceRef.name}`];
    return { namespace, name, keys };
  },
);

function isInIstio(
  { podLabels, podAnnotations, containers }: Workload,
  { labels = {} }: Partial<Namespace> = {},
): boolean {
  const marks = { ...labels, ...podAnnotations, ...podLabels };
  const isInjected =
    marks[ISTIO_INJECT] === 'true' ||
    marks['istio-injection'] === 'enabled' ||
    'istio.io/rev' in marks;
  return (
    containers.some(({ name }) => name === 'istio-proxy') ||
    marks['istio.io/dataplane-mode'] === 'ambient' ||
    (isInjected &&
      marks[ISTIO_INJECT] !== 'false' &&
      marks['istio-injection'] !== 'disabled')
  );
}

/** What may keep callers from an EndpointSlice of ours, in ways that Napwake cannot check. */
export function bypassesOf(
  workload: Workload,
  services: string[],
  namespace: Namespace | undefined,
  { index, cluster }: { index: ObjectLookup; cluster: string },
): Fact[] {
  const balanced = services.filter(
    name =>
      index.find(
        TARGET_GROUP_BINDINGS,
        `${workload.namespace}/${name}`,
        cluster,
      ).length > 0,
  );
  return [
    ...(isInIstio(workload, namespace) ? [fact('in-istio')] : []),
    ...balanced.map(service => fact('aws-balancer', { service })),
  ];
}
