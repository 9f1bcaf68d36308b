import { isMatch } from 'lodash';
import { KubeObject } from '../cluster/api';
import { withLiveValues } from './fields';
import { hashOf } from './hash';
import { withMarks } from './marks';
import { Pipeline } from './pipelines';

const CONFLICT_RETRIES = 10;

interface Matcher {
  andMatcher?: { matchers: Matcher[] };
  apiVersionKindMatcher?: object;
  kindNamespaceNameMatcher?: object;
}

type RebaseRule = {
  path?: string[];
  paths?: string[][];
  type: string;
  sources: string[];
  resourceMatchers: Matcher[];
};

function matches(matcher: Matcher, object: KubeObject): boolean {
  if (matcher.andMatcher)
    return matcher.andMatcher.matchers.every(inner => matches(inner, object));
  const fields =
    matcher.apiVersionKindMatcher ?? matcher.kindNamespaceNameMatcher;
  return (
    fields !== undefined && isMatch({ ...object, ...object.metadata }, fields)
  );
}

/** Replaces each object whole, after its rebase rules have copied live values in. */
export class Kapp extends Pipeline {
  protected readonly tool = 'kapp';

  protected async deploy(folder: string, name: string): Promise<void> {
    const files = await this.repository.render(folder, {
      name,
      namespace: name,
    });
    const isConfig = ({ apiVersion }: KubeObject) =>
      apiVersion.startsWith('kapp.k14s.io/');
    const rules = files
      .filter(isConfig)
      .flatMap(config => (config.rebaseRules ?? []) as RebaseRule[]);
    for (const object of files.filter(file => !isConfig(file))) {
      const labelled = withMarks(object, {
        namespace: name,
        labels: { 'kapp.k14s.io/app': hashOf(name) },
      });
      const wanted = withMarks(labelled, {
        annotations: { 'kapp.k14s.io/original': JSON.stringify(labelled) },
      });
      const kept = rules.filter(
        rule =>
          rule.type === 'copy' &&
          rule.sources[0] === 'existing' &&
          rule.resourceMatchers.some(matcher => matches(matcher, wanted)),
      );
      await this.#write(
        wanted,
        kept.flatMap(({ path, paths }) => paths ?? [path ?? []]),
      );
    }
  }

  /** As kapp does, it reads and rebases again when somebody else wrote first. */
  async #write(
    wanted: KubeObject,
    kept: string[][],
    retries = CONFLICT_RETRIES,
  ): Promise<unknown> {
    const live = await this.api.get(wanted);
    if (!live) return this.api.create(wanted, { manager: 'kapp' });
    wanted.metadata.resourceVersion = live.metadata.resourceVersion;
    return this.api
      .replace(withLiveValues(wanted, live, kept, true), { manager: 'kapp' })
      .catch(error => {
        if (error.status !== 409 || retries === 0) throw error;
        return this.#write(wanted, kept, retries - 1);
      });
  }
}
