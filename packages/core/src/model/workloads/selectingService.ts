import {
  dig,
  listAt,
  metadataSchema,
  StringMap,
  stringMap,
} from '../objects/schema';
import { matchesSelector, Selector, selectorOf } from '../objects/selector';
import { Workload } from './workload';

/** A Service, as far as it says which workloads a request to it reaches. */
export interface SelectingService {
  namespace: string;
  name: string;
  selector: Selector;
  owner?: { kind: string; name: string };
  /** Their numbers and their names. */
  ports: string[];
}

/** Argo Rollouts adds this to a Service's selector, and no pod template has it. */
export const withoutRevision = ({
  'rollouts-pod-template-hash': _hash,
  ...selector
}: StringMap): StringMap => selector;

export function readSelectingService(object: unknown): SelectingService {
  const { namespace, name, ownerReferences } = metadataSchema.parse(
    dig(object, 'metadata'),
  );
  return {
    namespace,
    name,
    owner: ownerReferences[0],
    selector: selectorOf(
      withoutRevision(stringMap.parse(dig(object, 'spec', 'selector'))),
    ),
    ports: listAt(object, 'spec', 'ports')
      .flatMap(port => [dig(port, 'port'), dig(port, 'name')])
      .filter(Boolean)
      .map(String),
  };
}

export const serviceSelects = (
  { namespace, selector }: SelectingService,
  workload: Workload,
) =>
  namespace === workload.namespace &&
  selector.length > 0 &&
  !workload.ofKind.isScheduled &&
  matchesSelector(selector, workload.podLabels);

/** An operator's resource has no pod template by which a Service could select it. */
export const isOperatorsService = (
  { owner }: Pick<SelectingService, 'owner'>,
  { ofKind, kind, name }: Workload,
) =>
  ofKind.definition !== undefined &&
  owner?.kind === kind &&
  owner.name === name;
