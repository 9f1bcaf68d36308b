import { shellCommand, toSnippet, Workload } from '../../model';
import { Fix, onlyAtCreation } from '../../repository';
import { Application } from './application';
import { ArgoConfig } from './config';
import { ruleFor } from './ignoreRules';
import { misspeltOption, NearMiss } from './nearMisses';
import { RESPECT_OPTION } from './reasons';

export interface FixNeeds {
  workload: Workload;
  metadata: { name: string; namespace: string };
  /** `undefined` when it could not be read. */
  app?: Application;
  parent?: string;
  config?: ArgoConfig;
  needsRule: boolean;
  needsOption: boolean;
  nearMiss?: NearMiss;
  replaces?: boolean;
  owned?: boolean;
}
const OPTION_IS_APP_WIDE = `${RESPECT_OPTION} also stops syncs from changing any other field that this app ignores.`;

function rulesWithFix({ workload, app, nearMiss }: FixNeeds) {
  const rules = app?.ignoreDifferences ?? [];
  if (nearMiss?.edit)
    return rules.with(nearMiss.edit.index, nearMiss.edit.rule);
  return [...rules, ruleFor(workload, Boolean(app?.applicationSet))];
}

/** Lists are given whole, with what they already hold, so that pasting or patching drops nothing. */
export function specChange(needs: FixNeeds) {
  const options = needs.app?.syncOptions ?? [];
  const misspelt = misspeltOption(options);
  return {
    ignoreDifferences: needs.needsRule ? rulesWithFix(needs) : undefined,
    syncPolicy: needs.needsOption
      ? {
          syncOptions: [
            ...options.filter(option => option !== misspelt),
            RESPECT_OPTION,
          ],
        }
      : undefined,
  };
}

/** Puts `spec` where it must go for this Application: an owner would overwrite a change made anywhere else. */
export function placeInApplication(
  { metadata, app, parent }: Pick<FixNeeds, 'metadata' | 'app' | 'parent'>,
  spec: object,
) {
  const apiVersion = 'argoproj.io/v1alpha1';
  const { namespace, name } = metadata;
  if (app?.applicationSet) {
    return {
      where: `The template of the ApplicationSet ${namespace}/${app.applicationSet}, which generates the Application ${name}`,
      yaml: toSnippet({
        apiVersion,
        kind: 'ApplicationSet',
        metadata: { name: app.applicationSet, namespace },
        spec: { template: { spec } },
      }),
    };
  }
  const inParent = parent
    ? `, in the repository of its parent app ${parent}`
    : '';
  return {
    where: `The Application ${namespace}/${name}${inParent}${app ? '' : ': add to its lists if it has them'}`,
    yaml: toSnippet({ apiVersion, kind: 'Application', metadata, spec }),
  };
}

export function applicationFix(needs: FixNeeds): Fix {
  const { app, parent, metadata, needsOption } = needs;
  const spec = specChange(needs);
  const sideEffects = [
    onlyAtCreation(needs.workload),
    ...(needsOption ? [OPTION_IS_APP_WIDE] : []),
  ];
  const place = placeInApplication(needs, spec);
  if (app?.applicationSet) {
    const generated =
      'It reaches every Application of the set. Keep any templated values that these lists hold there.';
    return {
      id: 'argocd-applicationset',
      title: "Change the ApplicationSet's template",
      ...place,
      sideEffects: [...sideEffects, generated],
    };
  }
  // A merge patch replaces lists, so it is offered only when their content is known.
  const command =
    app && !app.malformed && !parent
      ? shellCommand(
          'kubectl',
          'patch',
          'applications.argoproj.io',
          metadata.name,
          '-n',
          metadata.namespace,
          '--type',
          'merge',
          '-p',
          JSON.stringify({ spec }),
        )
      : undefined;
  return {
    id: 'argocd-application',
    title: 'Change this Argo CD app only',
    ...place,
    sideEffects,
    command,
  };
}
