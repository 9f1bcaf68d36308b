import { Fact, fact, ObjectSource } from '../../model';
import { Observation } from '../observation/observation';

/** The first of these autoscalers that cannot be read. */
export function unseenAmong(
  sources: ObjectSource[],
  { subject: { index, cluster } }: Observation,
): Fact | undefined {
  const source = sources.find(one => !index.isReadable(cluster, one));
  return (
    source &&
    fact('autoscaler-unseen', {
      kind: source.kind,
      problem: index.whyMissing(source, cluster),
    })
  );
}
