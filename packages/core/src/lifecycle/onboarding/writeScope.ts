import { matchesGlob } from '../../model';

/** One entry of `napwake.writes`. All three lists hold globs. */
export interface WriteRule {
  clusters: string[];
  namespaces: string[];
  except: string[];
}

const anyMatches = (patterns: string[], name: string) =>
  patterns.some(pattern => matchesGlob(pattern, name));

export const mayWriteInCluster = (rules: WriteRule[], cluster: string) =>
  rules.some(rule => anyMatches(rule.clusters, cluster));

export const mayWrite = (
  rules: WriteRule[],
  cluster: string,
  namespace: string,
) =>
  rules.some(
    rule =>
      anyMatches(rule.clusters, cluster) &&
      anyMatches(rule.namespaces, namespace) &&
      !anyMatches(rule.except, namespace),
  );
