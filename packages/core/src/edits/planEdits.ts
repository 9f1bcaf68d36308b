import { createTwoFilesPatch } from 'diff';
import { DRY_RUN, MANAGED } from '../names';
import { toYaml } from '../text/yaml';
import { Change, DeployedWorkload } from './change';
import { fixApplication } from './changes/argoApplication';
import { fixConfigMap, fixHelmValues } from './changes/argoConfig';
import { endDryRun } from './changes/dryRun';
import { onboard } from './changes/entities';
import { fixFleet } from './changes/fleet';
import { fixFluxIgnore, fixFluxPatch, fixPostRenderer } from './changes/flux';
import { fixKapp } from './changes/kapp';
import { fixKluctl } from './changes/kluctl';
import { optInNamespace } from './changes/namespace';
import { omitReplicas } from './changes/omitReplicas';
import { Refusal, RefusalReason } from './refusal';
import { Edit, Repository } from './repository';

export type EditPlan =
  /** With no edits, the repository has the change already. `notes` are side effects, and what is still to do. */
  | { ok: true; edits: Edit[]; notes: string[]; after: Repository }
  | {
      ok: false;
      reason: RefusalReason;
      why: string;
      candidates: string[];
      snippet: string;
    };

type Editor = (
  repository: Repository,
  deployed: DeployedWorkload,
  notes: string[],
) => Repository;

/** The Application is often in another repository than Argo CD's own config. */
const withSyncOption =
  (editor: Editor): Editor =>
  (repository, deployed, notes) => {
    const changed = editor(repository, deployed, notes);
    if (!deployed.gitops.missing.includes('respect-ignore-differences'))
      return changed;
    try {
      return fixApplication(changed, deployed, ['respect-ignore-differences']);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notes.unshift(
        `The app's sync option is not among these edits. ${error.message}`,
      );
      return changed;
    }
  };

/** Fleet and Kluctl have their own ideas of what is shared. */
const leaveOut: Editor = (repository, deployed) => {
  const { tool } = deployed.gitops;
  if (tool === 'fleet') return fixFleet(repository, deployed);
  return tool === 'kluctl'
    ? fixKluctl(repository, deployed)
    : omitReplicas(repository, deployed);
};

/** By the id of the advisor's fix. */
const EDITORS: Record<string, Editor> = {
  'argocd-application': (repository, deployed) =>
    fixApplication(repository, deployed),
  'argocd-applicationset': (repository, deployed) =>
    fixApplication(repository, deployed),
  'argocd-cm': withSyncOption(fixConfigMap),
  'argocd-helm-values': withSyncOption(fixHelmValues),
  'flux-ignore': fixFluxIgnore,
  'flux-patch': fixFluxPatch,
  'flux-post-renderer': fixPostRenderer,
  'fleet-patch': leaveOut,
  'kluctl-patch': leaveOut,
  'kapp-rebase-rule': fixKapp,
  'omit-replicas': leaveOut,
};

export const FIX_IDS = Object.keys(EDITORS);

const annotated = (annotations: object) =>
  toYaml({ metadata: { annotations } });

function recipeFor(change: Change): {
  snippet: string;
  notes: string[];
  edit(repository: Repository, notes: string[]): Repository;
} {
  switch (change.type) {
    case 'onboard':
      return {
        snippet: annotated({ [MANAGED]: 'true', [DRY_RUN]: 'true' }),
        notes: ['It starts in dry-run, which scales nothing.'],
        edit: repository => onboard(repository, change.entity),
      };
    case 'end-dry-run':
      return {
        snippet: annotated({ [DRY_RUN]: 'false' }),
        notes:
          change.setBy.kind === 'workload'
            ? []
            : [
                `This ends dry-run for every workload that takes it from this ${change.setBy.kind}.`,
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
        edit: repository => optInNamespace(repository, change.deployed),
      };
    default: {
      const fix = change.deployed.gitops.fixes.find(
        ({ id }) => id === change.id,
      );
      const editor = fix && EDITORS[fix.id];
      if (!fix || !editor)
        throw new Error(
          `${change.id} is not among the fixes for ${change.deployed.workload.name}.`,
        );
      return {
        snippet: fix.yaml,
        notes: [...fix.sideEffects],
        edit: (repository, notes) => editor(repository, change.deployed, notes),
      };
    }
  }
}

/** The edits that make a change in a repository, or why there are none. It reads the files, and runs nothing. */
export function planEdits(repository: Repository, change: Change): EditPlan {
  const { snippet, notes, edit } = recipeFor(change);
  try {
    const after = edit(repository, notes);
    return { ok: true, edits: after.editsSince(repository), notes, after };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return {
      ok: false,
      reason: error.reason,
      why: error.message,
      candidates: error.candidates,
      snippet,
    };
  }
}

/** As `git apply` takes it. */
export const diffOf = (edits: Edit[]) =>
  edits
    .map(({ path, before, after }) =>
      createTwoFilesPatch(
        before === undefined ? '/dev/null' : `a/${path}`,
        `b/${path}`,
        before ?? '',
        after,
        undefined,
        undefined,
        { context: 3 },
      ).replace(/^[^]*?(?=^--- )/m, ''),
    )
    .join('');
