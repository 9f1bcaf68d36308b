import { z } from 'zod';
import { parseDuration } from '../text/duration';
import { toYaml } from '../text/yaml';
import {
  metadataSchema,
  optional,
  optionalFlag,
  optionalText,
} from '../workloads/schema';
import { Workload } from '../workloads/workload';
import { Fix } from './assessment';
import { judgeByOwnership } from './judgement';
import { leaveOutFix, removalPatch } from './omitReplicas';
import { ownershipOf } from './ownership';
import { DIP_TO_ONE, REPLICAS_LIST, STARTS_AT_ONE } from './sideEffects';
import { Tool } from './tool';

const DISCRIMINATOR = 'kluctl.io/discriminator';
const ITEM_DIR = 'kluctl.io/deployment-item-dir';

const deploymentSchema = z.object({
  metadata: metadataSchema,
  spec: z.object({
    source: optional(
      z.object({
        git: optional(
          z.object({
            url: optionalText,
            path: optionalText,
            ref: optional(
              z.object({ branch: optionalText, tag: optionalText }),
            ),
          }),
        ),
      }),
    ),
    deployInterval: optionalText,
    deployMode: optionalText,
    suspend: optionalFlag,
    dryRun: optionalFlag,
    manual: optionalFlag,
  }),
  status: optional(
    z.object({
      targetKey: optional(z.object({ discriminator: optionalText })),
    }),
  ),
});

export function readKluctlDeployment(object: unknown) {
  const {
    metadata: { namespace, name },
    spec,
    status,
  } = deploymentSchema.parse(object);
  const discriminator = status?.targetKey?.discriminator;
  const { url, path, ref } = spec.source?.git ?? {};
  const deploysByItself =
    !spec.suspend && !spec.dryRun && spec.deployMode !== 'poke-images';
  const interval = parseDuration(spec.deployInterval ?? '');
  return {
    namespace,
    name,
    keys: discriminator ? [discriminator] : [],
    deployInterval:
      deploysByItself && interval.ok
        ? { text: spec.deployInterval, milliseconds: interval.value }
        : undefined,
    needsApproval: spec.manual === true,
    source: { url, path, revision: ref?.branch ?? ref?.tag },
  };
}

function fixes(workload: Workload): Fix[] {
  const item = workload.annotations[ITEM_DIR]
    ? `the deployment item ${workload.annotations[ITEM_DIR]}`
    : 'its deployment item';
  return [
    {
      id: 'kluctl-patch',
      title: 'Patch replicas out',
      where: `kustomization.yaml of ${item}: add to its patches`,
      yaml: toYaml({ patches: [removalPatch(workload)] }),
      sideEffects: [DIP_TO_ONE, STARTS_AT_ONE, REPLICAS_LIST],
    },
    leaveOutFix(workload, `The workload's manifest in ${item}`, [
      REPLICAS_LIST,
    ]),
  ];
}

export const kluctl: Tool = {
  id: 'kluctl',
  managers: ['kluctl'],
  recognise: ({ workload }) =>
    DISCRIMINATOR in workload.labels || ITEM_DIR in workload.annotations,
  judge(subject) {
    const { workload, index, cluster } = subject;
    const [deployment] = index.find(
      'KluctlDeployment',
      workload.labels[DISCRIMINATOR] ?? '',
      cluster,
    );
    const interval = deployment?.deployInterval;
    const judgement = judgeByOwnership(
      ownershipOf(
        subject,
        'kluctl',
        deployment?.needsApproval ? undefined : interval?.milliseconds,
      ),
      interval
        ? {
            verdict: 'reverts',
            reason: `Kluctl will undo a pause: the KluctlDeployment ${deployment.name} deploys every ${interval.text}.`,
          }
        : {
            verdict: 'reverts-on-sync',
            reason: 'Kluctl will undo a pause at its next deploy.',
          },
      () => fixes(workload),
    );
    return {
      ...judgement,
      deployedBy: deployment && {
        kind: 'KluctlDeployment',
        cluster,
        namespace: deployment.namespace,
        name: deployment.name,
      },
    };
  },
};
