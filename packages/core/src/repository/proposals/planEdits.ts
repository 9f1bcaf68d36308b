import {
  describeSource,
  DRY_RUN,
  MANAGED,
  SettingSource,
  toYaml,
} from '../../model';
import { Fix } from '../descriptors/assessment';
import {
  DeployedWorkload,
  Editing,
  Editor,
  ToolDescriptor,
} from '../descriptors/descriptor';
import { Toolbox } from '../descriptors/toolbox';
import { fact } from '../files/reasons';
import { Refusal, RefusalReason } from '../files/refusal';
import { Edit, Repository } from '../files/repository';
import { ensure } from '../yaml/operations';
import { endDryRun } from './dryRun';
import { EntityName, onboard } from './entities';
import { sourcesOfFix } from './fixSources';
import { editNamespace } from './namespace';
import { omitReplicas } from './omitReplicas';

export type Change =
  | { type: 'fix'; id: string; deployed: DeployedWorkload }
  | { type: 'onboard'; entity: EntityName }
  | { type: 'end-dry-run'; setBy: SettingSource; deployed: DeployedWorkload }
  | { type: 'opt-in-namespace'; deployed: DeployedWorkload };

export const idOfChange = (change: Change) =>
  change.type === 'fix' ? change.id : change.type;

export type EditPlan =
  /** With no edits, the repository has the change already. `notes` are side effects, and what is still to do. */
  | {
      ok: true;
      edits: Edit[];
      notes: string[];
      doubts: string[];
      after: Repository;
    }
  | {
      ok: false;
      reason: RefusalReason;
      why: string;
      candidates: string[];
      snippet: string;
      /** It is not known to reach another environment, so the user may allow it. */
      mayReachOthers?: boolean;
    };

const editorsOf = (
  tool: ToolDescriptor | undefined,
): Record<string, Editor> => ({
  'omit-replicas': (repository, deployed) => omitReplicas(repository, deployed),
  ...tool?.editors,
});

export const fixIdsOf = (tools: Toolbox) => [
  ...new Set(tools.all.flatMap(tool => Object.keys(editorsOf(tool)))),
];

const byHand: Editor = () => {
  throw new Refusal('not-found', fact('no-editor'));
};

const annotated = (annotations: object) =>
  toYaml({ metadata: { annotations } });

/** A merge changes nothing where no branch is deployed. */
function whatToRelease(deployed: DeployedWorkload, { id }: Fix): string[] {
  return sourcesOfFix(deployed, id).flatMap(({ release }) =>
    release
      ? `The cluster deploys ${release}, not a branch. Merging is not enough: release this change there too.`
      : [],
  );
}

function recipeFor(
  change: Change,
  tools: Toolbox,
): {
  snippet: string;
  notes: string[];
  edit(repository: Repository, editing: Editing): Repository;
} {
  const tool = tools.get(
    'deployed' in change ? change.deployed.gitops.tool : null,
  );
  switch (change.type) {
    case 'onboard':
      return {
        snippet: annotated({ [MANAGED]: 'true', [DRY_RUN]: 'true' }),
        notes: [
          'It starts in dry-run: Napwake reports what it would pause, and changes nothing.',
        ],
        edit: repository => onboard(repository, change.entity),
      };
    case 'end-dry-run':
      return {
        snippet: annotated({ [DRY_RUN]: 'false' }),
        notes: ['workload', 'ManagedWorkload'].includes(change.setBy.kind)
          ? []
          : [
              `This ends dry-run for ${change.deployed.workload.name} alone, by an annotation on the workload. To end it for the others too, change it on ${describeSource(change.setBy)} instead.`,
            ],
        edit: repository =>
          endDryRun(repository, change.setBy, change.deployed),
      };
    case 'opt-in-namespace':
      return {
        snippet: change.deployed.gitops.namespaceOptIn.yaml,
        notes: [
          'Every workload of the namespace is then paused when idle, unless dry-run is set.',
        ],
        edit: repository =>
          editNamespace(
            repository,
            change.deployed,
            object => ensure(object, ['metadata', 'labels', MANAGED], 'true'),
            () => tool?.labelNamespace?.(repository, change.deployed),
          ),
      };
    default: {
      const fix = change.deployed.gitops.fixes.find(
        ({ id }) => id === change.id,
      );
      const editor = editorsOf(tool)[change.id] ?? byHand;
      if (!fix)
        throw new Error(
          `${change.id} is not among the fixes for ${change.deployed.workload.name}.`,
        );
      return {
        snippet: fix.yaml,
        notes: [...fix.sideEffects, ...whatToRelease(change.deployed, fix)],
        edit: (repository, editing) =>
          editor(repository, change.deployed, editing),
      };
    }
  }
}

export const refusedPlan = (
  refusal: Refusal,
  change: Change,
  tools: Toolbox,
): Extract<EditPlan, { ok: false }> => ({
  ok: false,
  reason: refusal.reason,
  why: refusal.message,
  candidates: refusal.candidates,
  snippet: recipeFor(change, tools).snippet,
});

/** The edits that make a change in a repository, or why there are none. Nothing is proved yet: `planChanges` does that. */
export function planEdits(
  repository: Repository,
  change: Change,
  tools: Toolbox,
  among: Omit<Editing, 'notes' | 'doubts'>,
): EditPlan {
  const { notes, edit } = recipeFor(change, tools);
  const doubts: string[] = [];
  try {
    const after = edit(repository, { ...among, notes, doubts });
    return {
      ok: true,
      edits: after === repository ? [] : after.editsSince(repository),
      notes,
      doubts,
      after,
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return refusedPlan(error, change, tools);
  }
}
