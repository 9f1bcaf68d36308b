import {
  dig,
  hasPodEnded,
  isPodPresent,
  isSameJson,
  markOn,
  ownerOfPod,
  Pod,
  PodState,
  readPod,
  readPodState,
  refOf,
  runsPod,
  withPods,
  Workload,
  workloadKey,
  WorkloadRef,
} from '@napwake/core';
import { setImmediate as turn } from 'node:timers/promises';
import { KubeClient } from '../connection/client';
import { rest } from '../pacing/pacing';
import { PODS } from '../resources/resources';
import { Groups } from './groups';
import { Informer, Watch } from './informer';
import { getObject, listPages } from './list';

const RETRY_REFUSED_MS = 10_000;
const RETRY_FILL_MS = 2000;

interface Kept {
  state: PodState;
  workload: WorkloadRef;
  /** Only if it has a record, or its workload is wanted. */
  whole?: Pod;
}

/** A pod that a selector matches has this label, if the selector names one. */
function labelKeyOf({ namespace, podSelector }: Workload): string {
  const required = podSelector.findLast(
    one => one.operator === 'in' && one.values.length === 1,
  );
  return required && 'values' in required
    ? `${namespace}/${required.key}=${required.values[0]}`
    : `${namespace}/`;
}

/** One watch sees every pod, so that none is left shrunk or counted as gone. Of most it keeps only the state. */
export class PodCache {
  readonly informer: Informer<Kept>;
  readonly #wanted = new Map<
    string,
    { workload: Workload; isFilled: boolean }
  >();
  readonly #wantedByLabel = new Groups<Workload>(labelKeyOf);
  readonly #byWorkload = new Groups<Kept>(({ workload }) =>
    workloadKey(workload),
  );
  readonly #refusals = new Map<string, NonNullable<Pod['refusal']>>();
  readonly #toFill = new Set<string>();
  #seesPods = false;
  #isFilling = false;
  #signal: AbortSignal | undefined;

  constructor(
    private readonly client: KubeClient,
    watch: Watch,
    private readonly onChange: (workload: WorkloadRef) => void,
    /** The pods have become readable or unreadable, which changes what is known of every workload. */
    onSight: () => void,
  ) {
    this.informer = watch(
      PODS,
      object => this.#read(object),
      (now, before) => {
        this.#byWorkload.replace(before, now);
        if (before?.whole && before.whole.uid !== now?.whole?.uid)
          this.#refusals.delete(before.whole.uid);
        if (!isSameJson(before, now))
          for (const pod of [before, now]) if (pod) onChange(pod.workload);
      },
      {
        keeps: object =>
          isPodPresent(object) &&
          (ownerOfPod(object) ?? this.#wantedFor(object)) !== undefined,
        onState: ({ kind }) => {
          const { hasListed, problem } = this.informer;
          if (this.#seesPods !== (hasListed && !problem)) {
            this.#seesPods = !this.#seesPods;
            onSight();
          }
          for (const { workload } of this.#wanted.values()) {
            // A list that began before a workload was wanted lacks its pods.
            if (kind === 'live') this.#fill(workload.namespace);
            onChange(workload);
          }
        },
      },
    );
  }

  run(signal: AbortSignal): Promise<void> {
    this.#signal = signal;
    return this.informer.run(signal);
  }

  /** Without `workload`, its pods are no longer wanted. */
  want(ref: WorkloadRef, workload: Workload | undefined): void {
    if (!workload && this.#wanted.size === 0) return;
    const key = workloadKey(ref);
    const known = this.#wanted.get(key)?.workload;
    if (isSameJson(known?.podSelector, workload?.podSelector)) return;
    this.#wantedByLabel.replace(known, workload);
    if (workload) this.#wanted.set(key, { workload, isFilled: false });
    else this.#wanted.delete(key);
    if (workload && this.informer.hasListed) this.#fill(ref.namespace);
  }

  /** The workload with what is known of its pods. It has them whole only if it is wanted, or one of them has a record. */
  joinedTo(workload: Workload): Workload {
    const { problem } = this.informer;
    const key = workloadKey(workload);
    const [wanted, kept] = [this.#wanted.get(key), this.#byWorkload.get(key)];
    const inOrder = kept.toSorted((a, b) =>
      a.state.name < b.state.name ? -1 : 1,
    );
    const isKnown =
      this.#seesPods &&
      (workload.ofKind.podsMadeBy !== undefined || wanted?.isFilled);
    const seen = isKnown
      ? { ...workload, podStates: inOrder.map(({ state }) => state) }
      : workload;
    const pods = inOrder.flatMap(({ whole }) =>
      whole && (wanted || whole.annotated)
        ? { ...whole, refusal: this.#refusals.get(whole.uid) }
        : [],
    );
    if (!wanted && pods.length === 0) return seen;
    return withPods(
      seen,
      wanted?.isFilled === false ? undefined : pods,
      problem,
    );
  }

  /** For the reply to a write that worked. */
  remember(object: unknown): void {
    this.#refusals.delete(String(dig(object, 'metadata', 'uid')));
    this.informer.store.remember(object);
  }

  noteRefusal(workload: WorkloadRef, { uid }: Pod, message: string): void {
    const set = (waits: boolean) => {
      this.#refusals.set(uid, { message, waits });
      this.onChange(workload);
    };
    set(true);
    setTimeout(
      () => this.#refusals.has(uid) && set(false),
      RETRY_REFUSED_MS,
    ).unref();
  }

  /** After a conflict, which means that the watch is behind. */
  async refetch(pod: Pod): Promise<void> {
    const object = await getObject(this.client, PODS, pod);
    if (object) this.informer.store.remember(object);
    else this.informer.store.forget(pod);
  }

  #read(object: unknown): Kept {
    const wantedFor = this.#wantedFor(object);
    return {
      state: readPodState(object),
      workload: (wantedFor ?? ownerOfPod(object)) as WorkloadRef,
      whole: wantedFor && !hasPodEnded(object) ? readPod(object) : undefined,
    };
  }

  #wantedFor(object: unknown): WorkloadRef | undefined {
    const namespace = String(dig(object, 'metadata', 'namespace'));
    const mark = markOn(object);
    if (mark) return { namespace, kind: mark.kind, name: mark.name };
    if (this.#wanted.size === 0) return undefined;
    const labels = Object.entries(dig(object, 'metadata', 'labels') ?? {});
    const workload = ['', ...labels.map(label => label.join('='))]
      .flatMap(label => this.#wantedByLabel.get(`${namespace}/${label}`))
      .find(candidate => runsPod(candidate, object));
    return workload && refOf(workload);
  }

  /** One list of a namespace serves all that were wanted before it began. */
  async #fill(namespace: string): Promise<void> {
    this.#toFill.add(namespace);
    const signal = this.#signal;
    if (this.#isFilling || !signal) return;
    this.#isFilling = true;
    await turn();
    for (const next of this.#toFill) {
      this.#toFill.delete(next);
      const served = [...this.#wanted.values()].filter(
        ({ workload }) => workload.namespace === next,
      );
      if (signal.aborted || served.length === 0) continue;
      try {
        await this.informer.store.fill(add =>
          listPages(this.client, PODS, { namespace: next, signal }, add),
        );
      } catch {
        // The watch says why. Until a list works, these pods count as unread.
        this.#toFill.add(next);
        await rest(RETRY_FILL_MS, signal);
        continue;
      }
      for (const wanted of served) {
        wanted.isFilled = true;
        this.onChange(wanted.workload);
      }
    }
    this.#isFilling = false;
  }
}
