import { someOf } from '../../model';
import { Deployed } from '../descriptors/descriptor';
import { gap, Gap } from '../rendering/gaps';
import { mentions, WORKLOAD } from '../rendering/mentions';
import { Root } from '../rendering/roots';

const foldersOfCharts = (some: Deployed[]) =>
  new Set(
    some.flatMap(({ deploys, recipe, folder }) =>
      deploys && recipe.chart && folder !== undefined ? folder : [],
    ),
  );

/** A chart's output turns on its values, so one that no tool is seen to deploy was rendered on a guess. */
export function whyGuessed(
  { isParent, hasValues }: Root,
  [top, ...below]: Deployed[],
  others: () => Deployed[],
  patterns: RegExp[],
): Gap[] {
  const chart = top?.recipe.chart;
  if (!top || !chart) return [];
  const unseen = `Napwake found nothing that deploys the chart ${chart.title}`;
  if (!isParent || (top.isLeaf && mentions(top.recipe, WORKLOAD)))
    return mentions(top.recipe, WORKLOAD) || chart.absent.length > 0
      ? [
          gap(
            'undeployed-chart',
            `${unseen}, so its namespace and its values are not known.`,
            { isAnywhere: true },
          ),
        ]
      : [];
  if (!hasValues) {
    const rendered = new Set(
      top.rendered.objects.map(({ from }) => from?.path),
    );
    const silent = [...chart.homes].filter(
      ([name, path]) =>
        /(^|\/)templates\/(.*\/)?[^_/][^/]*$/.test(name) &&
        !rendered.has(path) &&
        patterns.some(pattern => pattern.test(chart.files.textOf(name) ?? '')),
    );
    return silent.length > 0 && top.rendered.unseen.length === 0
      ? [
          gap(
            'outside-values',
            `${unseen}, and with its default values it renders nothing from ${someOf(silent.map(([, path]) => path))}.`,
            { isAnywhere: true },
          ),
        ]
      : [];
  }
  const rest = others();
  const isNamedByTool = rest.some(
    ({ deploys, folder, recipe }) =>
      deploys &&
      (folder === top.folder ||
        recipe.unseen.some(({ mayRead }) => mayRead === top.folder)),
  );
  const deployed = foldersOfCharts(rest);
  const onlyHere = [...foldersOfCharts(below)].filter(
    folder => !deployed.has(folder),
  );
  const nor =
    onlyHere.length > 0
      ? `, nor the charts in ${someOf(onlyHere)}, to which that leads`
      : '';
  return isNamedByTool
    ? [
        gap(
          'undeployed-chart',
          `${unseen} with ${top.name}${nor}. It was rendered all the same.`,
        ),
      ]
    : [];
}
