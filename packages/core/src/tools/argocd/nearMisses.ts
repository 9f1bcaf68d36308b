import { closest, kindOf, pointerOf, quote, Workload } from '../../model';
import { Application, IgnoredFields, IgnoreRule } from './application';
import { ArgoConfig, GlobalRule, IGNORE_KEY_PREFIX } from './config';
import { mismatches, selects } from './ignoreRules';
import { RESPECT_OPTION } from './reasons';

/** Something that its author believes to be the fix. */
export interface NearMiss {
  /** A sentence on why it does nothing. */
  why: string;
  /** The rule of the Application to correct, when that is better than adding one. */
  edit?: { index: number; rule: IgnoreRule };
}

export const globalKeyFor = ({ kind, ofKind }: Workload) =>
  `${IGNORE_KEY_PREFIX}${ofKind.group}_${kind}`;

const mentionsField = (text: string, workload: Workload) =>
  text.toLowerCase().includes(workload.way.field.replace(/s$/, ''));

const squeezed = (path: string) =>
  path
    .toLowerCase()
    .replace(/~1|[/.]/g, '.')
    .replace(/^[\s.$]+|s?[\s.]*$/g, '');

const looksLikePointer = (text: string, workload: Workload) =>
  text !== pointerOf(workload) &&
  squeezed(text) === squeezed(pointerOf(workload));

const meansReplicas = (
  { jsonPointers = [], jqPathExpressions = [] }: IgnoredFields,
  workload: Workload,
) =>
  [...jsonPointers, ...jqPathExpressions].some(path =>
    mentionsField(path, workload),
  );

/** Why the fields of a rule that does select the workload fail to cover replicas. */
function fieldSlip(
  { jsonPointers, jqPathExpressions, managedFieldsManagers }: IgnoredFields,
  workload: Workload,
): string | undefined {
  const pointer = jsonPointers?.find(text => looksLikePointer(text, workload));
  if (`/${pointer}` === pointerOf(workload))
    return `has the pointer ${pointer} without its leading slash, which covers nothing`;
  if (pointer)
    return `has the pointer ${quote(pointer)}, which must be exactly ${pointerOf(workload)}`;
  const expression = jqPathExpressions?.find(text =>
    mentionsField(text, workload),
  );
  if (expression)
    return `has the jq expression ${quote(expression)}, which does not delete this workload's ${workload.way.field}`;
  if (managedFieldsManagers?.length) {
    return `ignores by field manager (managedFieldsManagers: ${managedFieldsManagers.join(', ')}), and after a pause no manager owns ${workload.way.field}, except napwake in owned mode`;
  }
  return undefined;
}

function withRightPointer(rule: IgnoreRule, workload: Workload): IgnoreRule {
  if (!rule.jsonPointers?.some(text => looksLikePointer(text, workload)))
    return rule;
  return {
    ...rule,
    jsonPointers: [
      ...new Set(
        rule.jsonPointers.map(text =>
          looksLikePointer(text, workload) ? pointerOf(workload) : text,
        ),
      ),
    ],
  };
}

function ruleMiss(
  rule: IgnoreRule,
  index: number,
  workload: Workload,
): NearMiss | undefined {
  const wrong = mismatches(rule, workload);
  const { group } = kindOf(workload);
  const said = `Its ignoreDifferences rule ${index + 1}`;
  const correctedTo = (corrected: IgnoreRule) =>
    corrected.jsonPointers?.includes(pointerOf(workload)) ||
    corrected.jqPathExpressions?.includes(
      `.${workload.way.parent}.${workload.way.field}`,
    )
      ? { index, rule: corrected }
      : undefined;

  if (wrong.length === 0) {
    const slip = fieldSlip(rule, workload);
    return slip
      ? {
          why: `${said} ${slip}.`,
          edit: correctedTo(withRightPointer(rule, workload)),
        }
      : undefined;
  }
  const sameKind =
    !wrong.includes('kind') ||
    [workload.kind, `${workload.kind}s`].some(
      kind => kind.toLowerCase() === rule.kind?.toLowerCase(),
    );
  if (!meansReplicas(rule, workload) || !sameKind) return undefined;

  // A rule with another name or namespace may be right for another workload, so it is left as it is.
  if (wrong.includes('name'))
    return {
      why: `${said} has the name ${quote(rule.name ?? '')}, and names must match exactly.`,
    };
  if (wrong.includes('namespace'))
    return {
      why: `${said} is for the namespace ${quote(rule.namespace ?? '')}.`,
    };

  const { group: typedGroup, ...rest } = rule;
  const edit = correctedTo(
    withRightPointer(
      {
        group,
        ...rest,
        kind: wrong.includes('kind') ? workload.kind : rule.kind,
      },
      workload,
    ),
  );
  if (!wrong.includes('group'))
    return {
      why: `${said} has kind ${quote(rule.kind ?? '')}, which must be exactly ${workload.kind}.`,
      edit,
    };
  return typedGroup
    ? {
        why: `${said} has group ${quote(typedGroup)}, where it needs group: ${group}.`,
        edit,
      }
    : {
        why: `${said} lacks group: ${group}, so it matches no ${workload.kind}.`,
        edit,
      };
}

function globalMiss(
  rule: GlobalRule,
  workload: Workload,
): NearMiss | undefined {
  if (!rule.fields.ok) return undefined;
  const said = `${rule.key} in argocd-cm`;
  const fields = rule.fields.value;
  if (!selects(rule, workload)) {
    const meantThisKind =
      !rule.unused &&
      meansReplicas(fields, workload) &&
      closest(rule.kind, [workload.kind]);
    return meantThisKind
      ? {
          why: `${said} matches no ${workload.kind}: the key must be ${globalKeyFor(workload)}.`,
        }
      : undefined;
  }
  if (rule.unused) {
    const because =
      rule.unused === 'replaced'
        ? 'is replaced by the newer key for the same kind'
        : 'is another feature, and ignores no difference';
    return meansReplicas(fields, workload)
      ? { why: `${said} ${because}.` }
      : undefined;
  }
  const slip = fieldSlip(fields, workload);
  return slip ? { why: `${said} ${slip}.` } : undefined;
}

/** The likeliest one, given that no rule covers replicas. */
export function ignoreNearMiss(
  app: Application,
  config: ArgoConfig | undefined,
  workload: Workload,
): NearMiss | undefined {
  const misses = [
    ...app.ignoreDifferences.map((rule, index) =>
      ruleMiss(rule, index, workload),
    ),
    ...(config?.rules ?? []).map(rule => globalMiss(rule, workload)),
  ].filter(miss => miss !== undefined);
  return misses.find(miss => miss.edit) ?? misses[0];
}

/** Argo CD compares the whole option exactly, so any other spelling is ignored in silence. */
export function misspeltOption(options: string[]): string | undefined {
  const [key = ''] = RESPECT_OPTION.split('=');
  return options.find(
    option =>
      option !== RESPECT_OPTION &&
      closest(option.split(/[=:]/)[0]?.trim() ?? '', [key]),
  );
}
