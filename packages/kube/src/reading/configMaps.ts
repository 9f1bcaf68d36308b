import {
  HOUR,
  isSameJson,
  Mention,
  mentionsInConfigMap,
  SECOND,
} from '@napwake/core';
import pLimit from 'p-limit';
import { KubeClient } from '../connection/client';
import { hasStatus } from '../connection/errors';
import { CONFIG_MAPS } from '../resources/resources';
import { getObject } from './list';
import { objectKey } from './store';

const FRESH_FOR = HOUR;
const RETRY_AFTER = 5 * SECOND;

interface Entry {
  byKey?: Map<string, Mention[]>;
  /** It has been read, is absent, or may not be read. */
  isKnown?: boolean;
  dueAt: number;
  misses: number;
  where: { namespace: string; name: string };
  isWanted: boolean;
}

/** The Services that ConfigMaps name. Each is read by name when it is asked for, since a watch would bring every ConfigMap whole. */
export class ConfigMapMentions {
  readonly #entries = new Map<string, Entry>();
  readonly #inTurn = pLimit(4);

  constructor(
    private readonly client: KubeClient,
    private readonly onChange: () => void,
  ) {}

  /** What is known of it now. */
  of(namespace: string, name: string): Pick<Entry, 'byKey' | 'isKnown'> {
    const key = objectKey({ namespace, name });
    const entry = this.#entries.get(key) ?? {
      where: { namespace, name },
      dueAt: 0,
      misses: 0,
      isWanted: true,
    };
    this.#entries.set(key, entry);
    entry.isWanted = true;
    this.#readIfDue(entry);
    return entry;
  }

  refresh(): void {
    for (const entry of this.#entries.values()) this.#readIfDue(entry);
  }

  /** Forgets those that nobody has asked for since the last call. */
  sweep(): void {
    for (const [key, entry] of this.#entries)
      if (entry.isWanted) entry.isWanted = false;
      else this.#entries.delete(key);
  }

  /** A deploy often changes its ConfigMaps too. */
  expire(namespace: string, name: string): void {
    const entry = this.#entries.get(objectKey({ namespace, name }));
    if (entry && entry.dueAt !== Infinity) entry.dueAt = 0;
  }

  #readIfDue(entry: Entry): void {
    if (entry.dueAt > performance.now()) return;
    entry.dueAt = Infinity;
    this.#inTurn(() => this.#read(entry));
  }

  async #read(entry: Entry): Promise<void> {
    const stateOf = () => [entry.isKnown, [...(entry.byKey ?? [])]];
    const before = stateOf();
    let isMissed = false;
    try {
      const object = await getObject(this.client, CONFIG_MAPS, entry.where);
      entry.byKey = object ? mentionsInConfigMap(object) : undefined;
      entry.isKnown = true;
      // It may be applied a moment after its workload.
      isMissed = !object;
    } catch (error) {
      if (hasStatus(error, 403)) entry.isKnown = true;
      else isMissed = true;
    }
    entry.misses = isMissed ? entry.misses + 1 : 0;
    entry.dueAt =
      performance.now() +
      (isMissed
        ? Math.min(FRESH_FOR, RETRY_AFTER * 2 ** (entry.misses - 1))
        : FRESH_FOR);
    if (!isSameJson(before, stateOf())) this.onChange();
  }
}
