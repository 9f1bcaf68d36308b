import {
  asMarked,
  builtInKind,
  describeReadError,
  dig,
  layerOf,
  Namespace,
  ObjectIndex,
  readNamespace,
  readWorkload,
  resolveSettings,
  Workload,
} from '../../model';
import { Assessment } from '../descriptors/assessment';
import { Jq } from '../descriptors/tool';
import { Toolbox } from '../descriptors/toolbox';
import { Spot } from '../files/refusal';
import { isOfKind, Repository } from '../files/repository';
import { merge } from '../kustomize/patches';
import { Placed, refTo, whyUnreadable } from '../rendering/delivery';
import { Rendered } from '../rendering/rendering';
import { assess } from '../verdicts/assess';
import { lineWith } from '../yaml/documents';
import { addToIndex, asApplied } from './applied';
import { Deployed, deployMapOf, Means } from './deployMap';

/** A workload that a repository deploys, with its verdict from the repository alone. */
export interface Finding {
  workload: Workload;
  /** The tool's object that deploys it, or else its folder. */
  deployedBy: string;
  cluster?: string;
  /** The line that sets its count, or else where it begins. */
  at: Spot;
  /** Of the tool's object. */
  ownerAt?: Spot;
  /** Reads `jq` as a scan does, and so is called again until that has settled. */
  judge(jq: Jq): Pick<Assessment, 'tool' | 'verdict' | 'reason' | 'missing'>;
}

const HERE = 'this repository';

function spotOfCount(
  { from, countSetAt }: Placed,
  { way }: Workload,
  fallback: Spot,
): Spot {
  const field = way.field.replace(/\W/g, '\\$&');
  if (countSetAt || !from) return countSetAt ?? fallback;
  const line = new RegExp(`^[^#\\n]*\\b${field}["']?:`, 'm');
  return lineWith(from, line.test(from.text) ? line : /^ *"?kind"?:/m);
}

function findingsIn(
  one: Deployed,
  rendered: Rendered,
  shared: unknown[],
  tools: Toolbox,
): Finding[] {
  const { by, deploys, beside = [], marks, parent, folder = '' } = one;
  const owner =
    by &&
    merge(by.value, {
      metadata: {
        namespace: refTo(by.value, parent?.namespace).namespace || undefined,
      },
    });
  const objects = rendered.objects.map(({ value }) => value);
  const unsure = [...(one.unsure ?? []), ...rendered.unsure];
  let assumed: { object: unknown; note: string } | undefined;
  try {
    if (shared.length === 0) assumed = deploys?.assumed?.(owner);
  } catch (error) {
    unsure.push(whyUnreadable(by, error));
  }
  const index = new ObjectIndex();
  addToIndex(index, HERE, tools, [...shared, assumed?.object, ...beside]);
  addToIndex(index, HERE, tools, [owner], deploys?.home);
  addToIndex(index, HERE, tools, objects, one.namespace ?? 'default');
  const ownerAt = by?.from && lineWith(by.from, /^ *"?kind"?:/m);

  return rendered.objects.flatMap((placed): Finding[] => {
    const ref = refTo(placed.value, one.namespace ?? 'default');
    const ofKind = builtInKind(ref.kind);
    if (ofKind?.group !== ref.group) return [];
    const { manager, ...given } = marks?.(ref) ?? { manager: '' };
    let workload: Workload;
    try {
      workload = readWorkload(
        ofKind,
        merge(placed.value, {
          metadata: { namespace: ref.namespace, ...given },
        }),
      );
    } catch (error) {
      rendered.unseen.push(
        `The ${ref.kind} ${ref.name} of ${one.name} cannot be read: ${describeReadError(error)}.`,
      );
      return [];
    }
    const { field, path, atomicAt = path } = workload.way;
    const has = (at: string[]) =>
      (dig(placed.value, ...at) ?? undefined) !== undefined;
    const setsField = has(atomicAt);
    const judge: Finding['judge'] = jq => {
      const { values } = resolveSettings([
        layerOf({ kind: 'workload' }, asMarked(workload)),
      ]);
      const subject = {
        cluster: HERE,
        index,
        jq,
        workload: {
          ...asApplied(workload, manager, setsField),
          lastAppliedSetsReplicas: has(path),
        },
        ownedMode: values['owned-mode'],
        sleepMode: values['sleep-mode'],
      };
      const { tool, verdict, reason, missing, shrinks } = assess(
        subject,
        tools,
      );
      if (shrinks) return { tool, verdict, reason, missing };
      if (unsure.length > 0)
        return {
          tool,
          verdict: 'unknown',
          reason: unsure.join(' '),
          missing: [],
        };
      if (manager)
        return {
          tool,
          verdict,
          missing,
          reason:
            verdict === 'holds' || !assumed
              ? reason
              : `${reason} ${assumed.note}`,
        };
      return setsField
        ? {
            tool: null,
            verdict: 'unknown',
            missing: ['omit-replicas'],
            reason: `Git sets ${field}, and what deploys ${folder || 'it'} is not seen in this repository. A pause holds only if that ignores the field.`,
          }
        : {
            tool: null,
            verdict: 'holds',
            missing: [],
            reason: `Git leaves ${field} out.`,
          };
    };
    const fallback = ownerAt ?? { path: folder };
    return [
      {
        workload,
        deployedBy: one.name,
        cluster: deploys && one.cluster,
        at: spotOfCount(placed, workload, fallback),
        ownerAt,
        judge,
      },
    ];
  });
}

function namespacesIn({ objects, unseen }: Rendered): Namespace[] {
  return objects
    .filter(({ value }) => isOfKind(value, { kind: 'Namespace', group: '' }))
    .flatMap(placed => {
      try {
        return readNamespace(placed.value);
      } catch (error) {
        unseen.push(whyUnreadable(placed, error));
        return [];
      }
    });
}

/** Every workload that a repository deploys, and what could not be looked into. */
export async function findingsOf(
  repository: Repository,
  means: Means,
): Promise<{
  findings: Finding[];
  namespaces: Map<string, Namespace>;
  unchecked: string[];
}> {
  const deployMap = await deployMapOf(repository, means);
  const all = await Promise.all(
    deployMap.map(async one => ({
      one,
      rendered: await means.rendering.read(one.recipe),
    })),
  );
  const objects = all.flatMap(({ one, rendered }) =>
    rendered.objects.map(({ value }) => ({ value, cluster: one.cluster })),
  );
  // A tool's config, such as argocd-cm, counts for all that the tool deploys.
  const configs = objects.filter(({ value }) =>
    means.tools.objects.some(
      source =>
        isOfKind(value, source) && source.onlyNamed === refTo(value).name,
    ),
  );
  const configsFor = (one: Deployed) => {
    const near = configs.filter(
      ({ cluster }) => cluster === one.parent?.cluster,
    );
    const chosen = near.length > 0 ? near : configs;
    return chosen.length === 1
      ? chosen.map(({ value }) =>
          merge({ metadata: { namespace: one.deploys?.home } }, value),
        )
      : [];
  };
  const findings = all.flatMap(({ one, rendered }) =>
    findingsIn(one, rendered, configsFor(one), means.tools),
  );
  const namespaces = all.flatMap(({ rendered }) => namespacesIn(rendered));
  return {
    findings,
    namespaces: new Map(
      namespaces.map(namespace => [namespace.name, namespace]),
    ),
    unchecked: [...new Set(all.flatMap(({ rendered }) => rendered.unseen))],
  };
}
