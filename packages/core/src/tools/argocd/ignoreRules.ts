import { kindOf, matchesGlob, pointerOf, Workload } from '../../model';
import { Subject } from '../../repository';
import { Application, IgnoreRule } from './application';
import { ARGO_CONFIGS, ArgoConfig, GlobalRule } from './config';
import { anyCovers, Coverage, coverageOf } from './coverage';

/** Which parts of a rule's selector fail to match. A missing `group` is the core group. */
export function mismatches(
  { group = '', kind = '', name, namespace }: IgnoreRule,
  workload: Workload,
) {
  const parts: ('group' | 'kind' | 'name' | 'namespace')[] = [];
  if (!matchesGlob(group, kindOf(workload).group)) parts.push('group');
  if (!matchesGlob(kind, workload.kind)) parts.push('kind');
  if (name && name !== workload.name) parts.push('name');
  if (namespace && namespace !== workload.namespace) parts.push('namespace');
  return parts;
}

export const selects = (rule: IgnoreRule, workload: Workload) =>
  mismatches(rule, workload).length === 0;

/** The rule that covers just this workload. The template of a set reaches other environments too, so there it names the namespace. */
export function ruleFor(workload: Workload, isInSet: boolean): IgnoreRule {
  const { kind, name, namespace } = workload;
  return {
    group: kindOf(workload).group,
    kind,
    name,
    ...(isInSet && { namespace }),
    jsonPointers: [pointerOf(workload)],
  };
}

function globalCoverage(
  { key, fields }: GlobalRule,
  subject: Subject,
): Coverage {
  return fields.ok
    ? coverageOf(fields.value, subject)
    : { doubt: `${key} in argocd-cm cannot be read (${fields.problem})` };
}

export const globalCoverages = (config: ArgoConfig, subject: Subject) =>
  config.rules
    .filter(rule => !rule.unused && selects(rule, subject.workload))
    .map(rule => globalCoverage(rule, subject));

/** The Application's rules and `argocd-cm`'s are added together. */
export function ignoreCoverage(
  app: Application,
  config: ArgoConfig | undefined,
  subject: Subject,
): Coverage {
  const { workload, index } = subject;
  const own = app.ignoreDifferences
    .filter(rule => selects(rule, workload))
    .map(rule => coverageOf(rule, subject));
  const global = config
    ? globalCoverages(config, subject)
    : [
        {
          doubt: `argocd-cm, which may have a rule for all apps, ${index.whyMissing(ARGO_CONFIGS, app.cluster)}`,
        },
      ];
  return anyCovers([...own, ...global]);
}
