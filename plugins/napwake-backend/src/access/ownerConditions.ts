import { parseEntityRef, RELATION_OWNED_BY } from '@backstage/catalog-model';
import {
  AuthorizeResult,
  PermissionCondition,
  PermissionCriteria,
  PolicyDecision,
} from '@backstage/plugin-permission-common';
import {
  createConditionAuthorizer,
  isAndCriteria,
  isNotCriteria,
  isOrCriteria,
} from '@backstage/plugin-permission-node';
import { ruleset } from './conditionRules';

const PLUGINS = ['catalog', 'napwake'];
const RULES = ['IS_ENTITY_OWNER', 'IS_ENTITY_KIND'];

const meets = createConditionAuthorizer(ruleset);

function rulesIn(criteria: PermissionCriteria<PermissionCondition>): string[] {
  if (isAndCriteria(criteria)) return criteria.allOf.flatMap(rulesIn);
  if (isOrCriteria(criteria)) return criteria.anyOf.flatMap(rulesIn);
  return isNotCriteria(criteria) ? rulesIn(criteria.not) : [criteria.rule];
}

/** Most conditions ask only for an entity's owners and kind. Napwake knows both, so it need not have the catalog load every entity. */
export function judgeByOwners(
  decision: PolicyDecision | undefined,
): ((ref: string, owners: string[]) => boolean) | undefined {
  if (
    decision?.result !== AuthorizeResult.CONDITIONAL ||
    !PLUGINS.includes(decision.pluginId) ||
    !rulesIn(decision.conditions).every(rule => RULES.includes(rule))
  )
    return undefined;
  // Backstage validates a rule's parameters each time that it applies it.
  const answers = new Map<string, boolean>();
  return (ref, owners) => {
    const { kind, name } = parseEntityRef(ref);
    const key = [kind, ...owners].join(' ');
    const answer =
      answers.get(key) ??
      meets(decision, {
        apiVersion: 'backstage.io/v1alpha1',
        kind,
        metadata: { name },
        relations: owners.map(targetRef => ({
          type: RELATION_OWNED_BY,
          targetRef,
        })),
      });
    answers.set(key, answer);
    return answer;
  };
}
