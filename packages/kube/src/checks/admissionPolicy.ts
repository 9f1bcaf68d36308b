import {
  dig,
  INSTALL_COMMAND,
  listAt,
  parseJson,
  ReadinessCheck,
  readWorkloadKind,
} from '@napwake/core';
import { z } from 'zod';
import { KubeClient } from '../connection/client';
import { hasStatus } from '../connection/errors';
import { getObject, listAll, serves } from '../reading/list';
import { Resource, WORKLOAD_KINDS } from '../resources/resources';
import { deniedIn, toWrite } from '../resources/rights';

const NAME = 'napwake-controller';
/** The chart lists the taught kinds that the policy covers in this annotation. */
const KINDS = 'napwake.dev/kinds';

const admission = (plural: string): Resource => ({
  group: 'admissionregistration.k8s.io',
  versions: ['v1'],
  plural,
});
const POLICIES = admission('validatingadmissionpolicies');
const BINDINGS = admission('validatingadmissionpolicybindings');

const kindSchema = z.object({
  group: z.string(),
  plural: z.string(),
  sleep: z.object({ pointer: z.string(), value: z.unknown() }).optional(),
});

const identityOf = ({ group, plural, sleep }: z.infer<typeof kindSchema>) =>
  JSON.stringify([group, plural, sleep?.pointer, sleep?.value]);

const id = 'admission-policy';
const warning = (message: string, remedy: string): ReadinessCheck => ({
  id,
  status: 'warning',
  message,
  remedy,
});
const UNLIMITED =
  "Napwake's account can change any field of a workload wherever it may write, in system and protected namespaces too";

async function kindsUnknownTo(
  client: KubeClient,
  policy: unknown,
): Promise<string[]> {
  const covered = z
    .array(kindSchema)
    .catch([])
    .parse(parseJson(String(dig(policy, 'metadata', 'annotations', KINDS))))
    .map(identityOf);
  const kinds = (await listAll(client, WORKLOAD_KINDS, readWorkloadKind)) ?? [];
  return kinds
    .filter(({ spec }) => spec.ok && !covered.includes(identityOf(spec.value)))
    .map(({ name }) => name);
}

async function checkInForce(client: KubeClient): Promise<ReadinessCheck> {
  if (!(await serves(client, POLICIES)))
    return warning(
      `This cluster has no admission policies, which came with Kubernetes 1.30. So ${UNLIMITED}.`,
      "Upgrade Kubernetes, and then the chart. Until then, set the chart's access to namespaces, and list only those in which workloads may sleep.",
    );
  const [policy, binding] = await Promise.all(
    [POLICIES, BINDINGS].map(one => getObject(client, one, { name: NAME })),
  );
  if (!policy || !listAt(binding, 'spec', 'validationActions').includes('Deny'))
    return warning(
      `The admission policy ${NAME} is not in force. So ${UNLIMITED}.`,
      `Upgrade the chart, with admissionPolicy set to true: ${INSTALL_COMMAND}`,
    );
  const unknown = await kindsUnknownTo(client, policy);
  return unknown.length > 0
    ? warning(
        `The admission policy ${NAME} does not know these WorkloadKinds as they are defined now: ${unknown.join(', ')}. It does not limit Napwake on a kind that it lacks, and it refuses a switch that it lacks.`,
        "Put the spec of each WorkloadKind in the chart's value kinds, and upgrade the chart.",
      )
    : {
        id,
        status: 'ok',
        message: `The admission policy ${NAME} limits the rights that the chart gives to what a pause and a wake need.`,
      };
}

/** Says nothing for credentials that may change no workload. */
export async function checkAdmissionPolicy(
  client: KubeClient,
  namespace: string | undefined,
): Promise<ReadinessCheck[]> {
  const denied = await deniedIn(
    client,
    place => toWrite(place).slice(0, 1),
    namespace,
  );
  if (denied.length > 0) return [];
  try {
    return [await checkInForce(client)];
  } catch (error) {
    if (!hasStatus(error, 403)) throw error;
    return [
      warning(
        `These credentials may not read the admission policy ${NAME} or the WorkloadKinds, so it is unknown whether the policy limits what Napwake can change.`,
        `Upgrade the chart, and name these credentials in its subjects: ${INSTALL_COMMAND}`,
      ),
    ];
  }
}
