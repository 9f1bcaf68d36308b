import { Fact } from '../../messages/fact';
import { fact } from '../../messages/say';
import { ObjectSource } from '../../objects/objectIndex';
import { Observation } from '../observation';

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
