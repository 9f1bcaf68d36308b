import { dig, isSameJson, listAt } from '../../model';
import {
  appendInTemplate,
  asPipeline,
  Chart,
  ComputedKey,
  conditionFor,
  DeployedWorkload,
  Document,
  Editing,
  ensure,
  isOneOf,
  Operation,
  refTo,
  Refusal,
  Repository,
  theOnly,
  valueAt,
  withoutActions,
} from '../../repository';
import { Made, madeIn, Scope, scopeOf, templatesOf } from './chartMade';
import { editValues, passedOn } from './editValues';
import { ruleFor } from './ignoreRules';
import { fact, RESPECT_OPTION } from './reasons';

const RULES = ['ignoreDifferences'];
const OPTIONS = ['syncPolicy', 'syncOptions'];
/** The value that is added to an environment's file, where no other tells it from the rest. */
const SWITCH = 'napwakeSleeps';
/** Inside a `with`, the dot is no longer what the name was made of. */
const APP_NAME = '$napwakeApp';

const namesOf = (apps: Made[]) =>
  [...new Set(apps.map(({ object }) => refTo(object.value).name))].sort();

function templateOf(repository: Repository, made: Made): Document {
  const { kind, name } = refTo(made.object.value);
  const all = templatesOf(repository, made);
  if (all.length === 0)
    throw new Refusal(
      'templated',
      fact('argocd.chart-packed', { kind, name }),
      [made.object.from ?? []].flat(),
    );
  return theOnly(all, `The template of the ${kind} ${name}`);
}

/** The pipeline that gives the name of the template's object. */
function nameIn(template: string): string | undefined {
  const { indices } =
    /^metadata:[^]*?[\s{,]name:[ \t]*["']?([^\n,}#"']*)/dm.exec(
      withoutActions(template),
    ) ?? {};
  return indices?.[1] && asPipeline(template.slice(...indices[1]).trim());
}

/** Limits an edit to the chosen environments. It may have to mark them in their own files. */
function limitToEnvironments(
  repository: Repository,
  template: string,
  { wanted }: Scope,
  editing: Editing,
) {
  const holders = [...new Set(wanted.map(({ holder }) => holder))];
  // Also those in which the template makes nothing today.
  const hasTemplate = ({ homes }: Chart) =>
    [...homes.values()].includes(template);
  const others = [
    ...editing.deployMap.flatMap(one =>
      !holders.includes(one) &&
      one.recipe.chart &&
      hasTemplate(one.recipe.chart)
        ? one.recipe.chart
        : [],
    ),
    // Whoever gives a chart its values from outside gives it others elsewhere.
    ...wanted
      .filter(
        ({ holder, chart }) =>
          !holder.parent &&
          chart.valueFiles.length === 0 &&
          chart.values.length + chart.options.length > 0,
      )
      .slice(0, 1)
      .map(({ chart }) => ({ ...chart, values: [], options: [] })),
  ];
  const condition =
    others.length > 0 ? conditionFor(holders, others) : undefined;
  if (condition || others.length === 0) return { repository, condition };
  const files = holders.map(({ recipe }) => recipe.chart?.valueFiles.at(-1));
  if (files.includes(undefined)) {
    editing.doubts.push(
      'The chart gets its values from outside, and none of them tells this environment from another.',
    );
    return { repository, condition };
  }
  const marked = files.reduce((changed, path = '') => {
    const [document] = changed.documentsAt(path);
    return document
      ? changed.withOperations(document, ensure(document.value, [SWITCH], true))
      : changed;
  }, repository);
  return { repository: marked, condition: `$.Values.${SWITCH}` };
}

function editTemplate(
  original: Repository,
  made: Made,
  scope: Scope,
  editing: Editing,
  path: string[],
  items: unknown[],
): Repository {
  const { repository, condition: ofEnvironments } = limitToEnvironments(
    original,
    templateOf(original, made).path,
    scope,
    editing,
  );
  const template = templateOf(repository, made);
  const name = scope.spared.length > 0 ? nameIn(template.text) : undefined;
  const [wanted, spared] = [namesOf(scope.wanted), namesOf(scope.spared)];
  const isAllBut =
    spared.length < wanted.length &&
    editing.peers.every(({ chosenBy }) => chosenBy === 'environment');
  const ofApps =
    name &&
    (isAllBut
      ? `not (${isOneOf(APP_NAME, spared)})`
      : isOneOf(APP_NAME, wanted));
  const condition =
    ofEnvironments && ofApps
      ? `and (${ofEnvironments}) (${ofApps})`
      : (ofEnvironments ?? ofApps);
  let text;
  try {
    text = appendInTemplate(template.text, { path, items, condition });
  } catch (error) {
    if (!(error instanceof ComputedKey)) throw error;
    throw new Refusal(
      'templated',
      fact('argocd.chart-computes-field', { key: error.message }),
      [template],
    );
  }
  if (text === undefined)
    throw new Refusal('templated', fact('argocd.chart-lacks-spec'), [template]);
  return repository.withText(
    template,
    name && !text.includes(`${APP_NAME} :=`)
      ? text.replace(
          /^spec:.*?(\r?\n)/m,
          (line, newline) => `{{- ${APP_NAME} := ${name} }}${newline}${line}`,
        )
      : text,
  );
}

/** The Application or the set of a workload, if a chart renders it. */
export function madeFor(
  { deliveries = [], gitops }: DeployedWorkload,
  { deployMap }: Editing,
): Made | undefined {
  const own = madeIn(deployMap).filter(made =>
    made.deliveries.some(({ id }) => deliveries.includes(id)),
  );
  if (own.length > 1)
    throw new Refusal(
      'ambiguous',
      fact('argocd.in-several-environments', {
        name: gitops.deployedBy?.name,
        environments: own.map(({ holder }) => holder.environment),
      }),
      own.flatMap(({ object }) => object.from ?? []),
    );
  return own[0];
}

/** In the values where the template passes a field on, unless one edit of the template does for many apps. */
export function editChartMade(
  original: Repository,
  made: Made,
  deployed: DeployedWorkload,
  editing: Editing,
  wish: (spec: unknown) => Operation[],
): Repository {
  const { object, chart } = made;
  const isSet = refTo(object.value).kind === 'ApplicationSet';
  const prefix = isSet ? ['spec', 'template', 'spec'] : ['spec'];
  const placeOf = (one: Made) =>
    templatesOf(original, one)
      .map(({ path, offset }) => `${path} ${offset}`)
      .join();
  const place = placeOf(made);
  const isHelper = !place.startsWith(`${object.from?.path} `);
  const all = madeIn(editing.deployMap).filter(
    one =>
      (isHelper || one.object.from?.path === object.from?.path) &&
      placeOf(one) === place,
  );
  const scope = scopeOf(made, all, deployed, editing);
  const ownRule = ruleFor(deployed.workload, true);

  return [RULES, OPTIONS].reduce((repository, field) => {
    const wishFor = (spec: unknown) =>
      wish(spec).filter(({ path }) => path[0] === field[0]);
    const own = wishFor(valueAt(object.value, prefix)).map(operation =>
      dig(operation, 'value'),
    );
    const lacksOption = scope.wanted.some(
      one =>
        !listAt(one.object.value, ...prefix, ...OPTIONS).includes(
          RESPECT_OPTION,
        ),
    );
    const items =
      field === RULES
        ? own.flatMap(item =>
            isSameJson(item, ownRule) ? scope.rules : [item],
          )
        : [RESPECT_OPTION];
    if (own.length === 0 && (field === RULES || !lacksOption))
      return repository;
    const passed = isSet
      ? undefined
      : passedOn(
          templatesOf(repository, made)[0]?.text ?? object.template ?? '',
          field,
        );
    const inTemplate = () =>
      editTemplate(
        repository,
        made,
        scope,
        editing,
        [...prefix, ...field],
        items,
      );
    if (!passed) return inTemplate();
    try {
      if (scope.wanted.length > 1 && passed.field.length === field.length)
        return inTemplate();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    return own.length > 0
      ? editValues(repository, chart, object, passed, wishFor)
      : repository;
  }, original);
}
