import { z } from 'zod';
import {
  conditionsSchema,
  metadataSchema,
  objectSource,
  optional,
  optionalFlag,
  optionalText,
  parseDuration,
  toYaml,
  Workload,
} from '../../model';
import {
  effectsOfRemoval,
  Fix,
  folderOf,
  fromRoot,
  inFolder,
  judgeByOwnership,
  leaveOutFix,
  nameOf,
  removalPatch,
  REPLICAS_LIST,
  resolvePath,
  reverts,
  revertsOnSync,
  Subject,
  ToolDescriptor,
} from '../../repository';
import { editKluctlItem, patchKluctlItem } from './edit';
import { fact } from './reasons';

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
      conditions: conditionsSchema,
      lastDeployResult: optional(
        z.object({
          commandInfo: optional(z.object({ endTime: optionalText })),
        }),
      ),
    }),
  ),
});

function readKluctlDeployment(object: unknown) {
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
    isStalled:
      spec.manual === true ||
      status?.conditions.some(
        one => one.type === 'Ready' && one.status === 'False',
      ),
    ranAt: status?.lastDeployResult?.commandInfo?.endTime,
    source: {
      url,
      path,
      revision: ref?.branch,
      release: ref?.tag && `the tag ${ref.tag}`,
    },
  };
}

const DEPLOYMENTS = objectSource(
  'KluctlDeployment',
  'kluctldeployments.gitops.kluctl.io',
  ['v1beta1'],
  readKluctlDeployment,
);

const deploymentOf = ({ workload, index, cluster }: Subject) =>
  index.find(DEPLOYMENTS, workload.labels[DISCRIMINATOR] ?? '', cluster).at(0);

function fixes(workload: Workload, project: string | undefined): Fix[] {
  const dir = workload.annotations[ITEM_DIR];
  const folder =
    dir === undefined
      ? undefined
      : resolvePath(fromRoot(project ?? '') ?? '', dir);
  const within = project === undefined ? ', in the Kluctl project' : '';
  const [file, place] =
    folder === undefined
      ? ['kustomization.yaml of its deployment item', 'its deployment item']
      : [
          `${inFolder(folder, 'kustomization.yaml')}${within}`,
          `${folder || 'the root folder'}${within}`,
        ];
  return [
    {
      id: 'kluctl-patch',
      removesField: true,
      title: `Remove ${workload.way.field} with a patch`,
      where: `${file}: add to its patches`,
      yaml: toYaml({ patches: [removalPatch(workload)] }),
      sideEffects: effectsOfRemoval(workload, REPLICAS_LIST),
    },
    leaveOutFix(workload, `The workload's manifest in ${place}`, REPLICAS_LIST),
  ];
}

export const kluctl: ToolDescriptor = {
  id: 'kluctl',
  name: 'Kluctl',
  managers: ['kluctl'],
  yieldsToOwners: true,
  objects: [DEPLOYMENTS],
  partOf: 'kluctl',
  images: /(^|\/)kluctl$/,
  editors: { 'kluctl-patch': patchKluctlItem, 'omit-replicas': editKluctlItem },
  deploys: {
    adopt(delivery, { repository }) {
      const isProject = (folder: string): boolean =>
        repository
          .filesIn(folder)
          .some(path => /^\.kluctl\.ya?ml$/.test(nameOf(path))) ||
        (folder !== '' && isProject(folderOf(folder)));
      const { folder = '' } = delivery;
      return isProject(folder)
        ? {
            ...delivery,
            marks: () => ({
              manager: 'kluctl',
              annotations: { [ITEM_DIR]: folder },
            }),
          }
        : undefined;
    },
  },
  origins(subject) {
    const deployment = deploymentOf(subject);
    return deployment && { workload: [deployment.source], ofOwner: [] };
  },
  recognise: ({ workload }) =>
    DISCRIMINATOR in workload.labels || ITEM_DIR in workload.annotations,
  judge(subject) {
    const { workload, cluster } = subject;
    const deployment = deploymentOf(subject);
    const interval = deployment?.deployInterval;
    return {
      ...judgeByOwnership(subject, kluctl, {
        ifGitSets: interval
          ? reverts(
              fact('kluctl.deploys-regularly', {
                name: deployment.name,
                interval: interval.text,
              }),
            )
          : revertsOnSync(fact('kluctl.deploys')),
        fixes: () =>
          fixes(workload, deployment && (deployment.source.path ?? '')),
        ranAt: deployment?.ranAt,
        correctsWithin: deployment?.isStalled
          ? undefined
          : interval?.milliseconds,
      }),
      deployedBy: deployment && {
        kind: 'KluctlDeployment',
        cluster,
        namespace: deployment.namespace,
        name: deployment.name,
      },
    };
  },
};
