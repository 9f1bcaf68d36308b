import { dig } from '../objects/schema';
import { switchAt } from './switch';
import { fieldAt, SleepWay } from './way';

/** No node has this label. */
const ASLEEP = 'napwake.dev/asleep';
const SELECTOR = ['spec', 'template', 'spec', 'nodeSelector'];

/** A switch that adds one key to the pod template's node selector, after which no node fits. */
export const selectNoNode: SleepWay = {
  ...switchAt([...SELECTOR, ASLEEP], 'true', null),
  field: fieldAt(SELECTOR).field,
  parent: fieldAt(SELECTOR).parent,
  atomicAt: SELECTOR,
  isOwnRecord: true,
  with: () => selectNoNode,
};

/** The pod template as it is while awake, so that neither a pause nor a wake looks like a deploy. */
export function awakeTemplateOf(object: unknown): unknown {
  const template = dig(object, 'spec', 'template');
  const selector = Object.entries(dig(object, ...SELECTOR) ?? {}).filter(
    ([key]) => key !== ASLEEP,
  );
  // The selector always comes last, since the order of keys counts in a fingerprint.
  const { nodeSelector: _given, ...spec } = (dig(template, 'spec') ??
    {}) as Record<string, unknown>;
  return {
    ...(template as object),
    spec: { ...spec, nodeSelector: Object.fromEntries(selector) },
  };
}
