import {
  asMarked,
  builtInKind,
  describeReadError,
  dig,
  layerOf,
  ObjectIndex,
  readWorkload,
  resolveSettings,
  Workload,
} from '../../model';
import { Assessment } from '../descriptors/assessment';
import { Deployed, DeployedWorkload } from '../descriptors/descriptor';
import { Jq } from '../descriptors/tool';
import { Toolbox } from '../descriptors/toolbox';
import { Spot } from '../files/refusal';
import { merge } from '../kustomize/patches';
import { Placed, refTo, whyUnreadable } from '../rendering/delivery';
import { gap, Gap, textOfGaps } from '../rendering/gaps';
import { asDeployed, assess } from '../verdicts/assess';
import { leaveOutFix } from '../verdicts/fixes';
import { lineWith } from '../yaml/documents';
import { addToIndex, asApplied } from './applied';
import { ownerOrigins } from './places';

/** A workload that a repository deploys, with its verdict from the repository alone. */
export interface Finding {
  workload: Workload;
  /** The tool's object that deploys it, or else its folder. */
  deployedBy: string;
  environment: string;
  cluster?: string;
  /** The line that sets its count, or else where it begins. */
  at: Spot;
  /** Of the tool's object. */
  ownerAt?: Spot;
  /** Reads `jq` as a scan does, and so is called again until that has settled. `gaps` are why the verdict is unknown. */
  judge(jq: Jq): { deployed: DeployedWorkload; gaps: Gap[] };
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

/** All that a verdict for one of its workloads looks up, and what was assumed of the tool's config. */
function surroundingsOf(one: Deployed, configs: unknown[], tools: Toolbox) {
  const { by, deploys, beside = [], parent, rendered } = one;
  const owner =
    by &&
    merge(by.value, {
      metadata: {
        namespace: refTo(by.value, parent?.namespace).namespace || undefined,
      },
    });
  const unsure = [...(one.unsure ?? []), ...rendered.unsure];
  let assumed;
  try {
    if (configs.length === 0) assumed = deploys?.assumed?.(owner);
  } catch (error) {
    unsure.push(whyUnreadable(by, error));
  }
  const config = assumed && 'object' in assumed ? assumed : undefined;
  const index = new ObjectIndex();
  addToIndex(index, HERE, tools, [...configs, config?.object, ...beside]);
  addToIndex(index, HERE, tools, [owner], deploys?.home);
  addToIndex(
    index,
    HERE,
    tools,
    rendered.objects.map(({ value }) => value),
    one.namespace ?? 'default',
  );
  return {
    index,
    unsure,
    note: config?.note,
    ofConfig: assumed && 'cause' in assumed ? [assumed] : [],
  };
}

function withoutTool(
  workload: Workload,
  setsField: boolean,
  folder: string,
): Partial<Assessment> {
  const { field } = workload.way;
  return setsField
    ? {
        tool: null,
        verdict: 'unknown',
        missing: ['omit-replicas'],
        fixes: workload.way.atomicAt
          ? []
          : [leaveOutFix(workload, "The workload's manifest")],
        reason: `Git sets ${field}, and Napwake cannot find what deploys ${folder || 'it'} in this repository. It will stay asleep only if that tool ignores the field.`,
      }
    : {
        tool: null,
        verdict: 'holds',
        missing: [],
        fixes: [],
        reason: `Git does not set ${field}.`,
      };
}

/** `configs` are the tool's own, such as argocd-cm. A workload that cannot be read is a gap. */
export function findingsIn(
  one: Deployed,
  configs: unknown[],
  tools: Toolbox,
): (Finding | Gap)[] {
  const { by, deploys, marks, folder = '' } = one;
  const ownerAt = by?.from && lineWith(by.from, /^ *"?kind"?:/m);
  let around: ReturnType<typeof surroundingsOf> | undefined;

  return one.rendered.objects.flatMap((placed): (Finding | Gap)[] => {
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
      const problem = gap(
        'template',
        `The ${ref.kind} ${ref.name} of ${one.name} cannot be read: ${describeReadError(error)}.`,
      );
      return placed.unsure?.length ? placed.unsure : [problem];
    }
    const { path, atomicAt = path } = workload.way;
    const has = (at: string[]) =>
      (dig(placed.value, ...at) ?? undefined) !== undefined;
    const judge: Finding['judge'] = jq => {
      const { index, note, ofConfig, ...rest } = (around ??= surroundingsOf(
        one,
        configs,
        tools,
      ));
      const { values } = resolveSettings([
        layerOf({ kind: 'workload' }, asMarked(workload)),
      ]);
      const subjectIf = (isSet: boolean) => ({
        cluster: HERE,
        index,
        jq,
        workload: {
          ...asApplied(workload, manager, isSet || has(atomicAt)),
          lastAppliedSetsReplicas: isSet || has(path),
        },
        ownedMode: values['owned-mode'],
        sleepMode: values['sleep-mode'],
      });
      const subject = subjectIf(false);
      const own = assess(subject, tools);
      // Values may add a count, which a rule of the tool may ignore all the same.
      const holdsAnyway = () =>
        manager && assess(subjectIf(true), tools).verdict === 'holds';
      const unsure = [...rest.unsure, ...(placed.unsure ?? [])].filter(
        ({ cause }) =>
          !own.shrinks && !(cause === 'outside-values' && holdsAnyway()),
      );
      const gitops = {
        ...own,
        ...(!manager &&
          !own.shrinks &&
          withoutTool(workload, has(atomicAt), folder)),
        ...(note &&
          own.verdict !== 'holds' && { reason: `${own.reason} ${note}` }),
        ...(unsure.length > 0 && {
          verdict: 'unknown' as const,
          reason: textOfGaps(unsure),
        }),
      };
      // The repository's count stands for the one that runs.
      const deployed = asDeployed(
        {
          ...subject,
          workload: { ...subject.workload, replicas: workload.replicas },
        },
        gitops,
        tools,
      );
      const [source] = deployed.origins.workload;
      return {
        deployed: {
          ...deployed,
          deliveries: [one.id],
          origins: {
            ...deployed.origins,
            ...ownerOrigins(one),
            workload:
              one.folder === undefined
                ? []
                : [{ ...source, path: folder, foldersIn: undefined }],
          },
        },
        gaps: own.verdict === 'unknown' ? [...unsure, ...ofConfig] : unsure,
      };
    };
    return [
      {
        workload,
        deployedBy: one.name,
        environment: one.environment,
        cluster: deploys && one.cluster,
        at: spotOfCount(placed, workload, ownerAt ?? { path: folder }),
        ownerAt,
        judge,
      },
    ];
  });
}
