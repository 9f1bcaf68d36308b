import { Deployed } from '../descriptors/descriptor';
import { mergedValues, scalarsIn } from '../rendering/chartValues';
import { Chart } from '../rendering/delivery';
import { valueAt } from '../yaml/operations';

const valuesByChart = new WeakMap<Chart, unknown>();

function valuesOf(chart: Chart): unknown {
  const { files, values, options } = chart;
  if (!valuesByChart.has(chart))
    valuesByChart.set(
      chart,
      mergedValues({
        values: [files.textOf('values.yaml') ?? '', ...values],
        options,
      }),
    );
  return valuesByChart.get(chart);
}

/** A pipeline that is true if `operand` is one of these texts. */
export const isOneOf = (operand: string, texts: string[]) =>
  texts.length === 1
    ? `eq ${operand} ${JSON.stringify(texts[0])}`
    : `has ${operand} (list ${texts.map(text => JSON.stringify(text)).join(' ')})`;

/** A pipeline that tells these installations of a chart from the others, by the value that is most like a name for them. */
export function conditionFor(
  wanted: Deployed[],
  others: Chart[],
): string | undefined {
  const charts = wanted.flatMap(({ recipe }) => recipe.chart ?? []);
  const names = wanted.flatMap(({ environment }) => environment.split('/'));
  const candidates = [...scalarsIn(charts[0] && valuesOf(charts[0]))].flatMap(
    ([path]) => {
      const texts = [
        ...new Set(charts.map(chart => valueAt(valuesOf(chart), path))),
      ];
      const theirs = others.map(chart => valueAt(valuesOf(chart), path));
      const fits =
        path.every(key => /^[a-z_]\w*$/i.test(key)) &&
        // Such a value must not end up in a diff.
        !/secret|token|passw|key|cert/i.test(path.join()) &&
        texts.every(
          text =>
            typeof text === 'string' &&
            /^[\w./:-]{1,100}$/.test(text) &&
            !theirs.includes(text),
        ) &&
        // A template fails on a key of a map that is not there.
        others.every(chart => valueAt(valuesOf(chart), path.slice(0, -1)));
      const rank =
        4 * Number(texts.every(text => names.includes(String(text)))) +
        2 *
          Number(
            /(^|[a-z_])(env|environment|stage|tier|cluster|name)$/i.test(
              path.at(-1) ?? '',
            ),
          ) -
        path.length / 10;
      return fits
        ? [
            {
              rank,
              condition: isOneOf(
                `$.Values.${path.join('.')}`,
                texts.map(String),
              ),
            },
          ]
        : [];
    },
  );
  const releases = [...new Set(charts.map(({ name }) => name))];
  const byRelease = others.every(({ name }) => !releases.includes(name))
    ? isOneOf('$.Release.Name', releases)
    : undefined;
  // A value that is no name, such as a version, may be another tomorrow.
  const [best] = candidates
    .filter(({ rank }) => rank > 0)
    .sort((a, b) => b.rank - a.rank);
  return best?.condition ?? byRelease;
}
