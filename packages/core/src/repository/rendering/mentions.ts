import { BUILT_IN_KINDS } from '../../model';
import { chartsOf, Recipe } from './delivery';

export const WORKLOAD = new RegExp(
  `\\bkind["']?\\s*[:=]\\s*["']?(${BUILT_IN_KINDS.map(({ kind }) => kind).join('|')})\\b`,
);

const matchesInChart = new WeakMap<object, Map<RegExp, boolean>>();

/** Whether a text that goes into it matches. Nothing is known of a packed chart. */
export const mentions = (recipe: Recipe, pattern: RegExp) =>
  [...recipe.files.files.values()].some(text => pattern.test(text)) ||
  chartsOf(recipe).some(({ files }) => {
    const known = matchesInChart.get(files) ?? new Map<RegExp, boolean>();
    const isIn = (path: string) =>
      path.endsWith('.tgz') ||
      (/\.(ya?ml|tpl)$/.test(path) && pattern.test(files.textOf(path) ?? ''));
    if (!known.has(pattern))
      known.set(pattern, files.filesUnder('').some(isIn));
    matchesInChart.set(files, known);
    return known.get(pattern);
  });
