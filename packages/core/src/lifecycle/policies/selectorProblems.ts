import { isLabelValue, parseSelector, quote } from '../../model';
import { PolicySpec } from './policy';

function labelProblem(labels: Record<string, string> = {}) {
  const wrong = Object.entries(labels).find(([key, value]) => {
    const read = parseSelector(key);
    const isKey =
      read.ok && read.value.length === 1 && read.value[0]?.key === key;
    return !isKey || !isLabelValue(value);
  });
  return (
    wrong &&
    `${quote(wrong[1] ? wrong.join('=') : wrong[0])} is not a label, so nothing would match. Write name=value, such as tier=web.`
  );
}

function namespaceProblem(patterns: string[] = []) {
  const wrong = patterns.find(
    pattern => !/[*?[{]|^[a-z0-9-]+$/i.test(pattern.trim()),
  );
  return (
    wrong &&
    `No namespace can be named ${quote(wrong)}. Use letters, digits and "-", with * for any text.`
  );
}

/** The parts of a policy's selector that no workload could ever match. */
export const selectorProblems = ({ selector = {} }: PolicySpec) => ({
  namespaces: namespaceProblem(selector.namespaces),
  namespaceLabels: labelProblem(selector.namespaceLabels),
  matchLabels: labelProblem(selector.matchLabels),
});
