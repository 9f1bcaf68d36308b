import { isRobot, Visitor } from '@napwake/core';
import { once } from 'node:events';
import { Socket } from 'node:net';
import { askPage, backToPage, unavailable, wakingPage } from './answers';
import { Caller } from './caller';
import { Door, Upstream, workloadOf } from './door';
import { Call, PolicyCheck } from './policyCheck';
import { Progress } from './progress';
import { Party, Quota } from './quota';
import { Settings } from './settings';
import { Sockets } from './sockets';
import { OPAQUE, Visit, visitOf } from './visit';

const CONNECT_TIMEOUT_MS = 2000;
const RETRY_MS = 100;
const FIRST_ANSWER_MS = 1000;
/** A held caller says this often that it still wants the wake. */
const REMIND_MS = 1000;
const BUSY = 'Too many callers are waiting. Try again shortly.';
const CALL_AGAIN = 'This service has woken. Send the request again.';

export interface Wakes {
  /** Returns `false` if a limit forbids a new wake. */
  want(door: Door, party: Party, visitor: Visitor): boolean;
  isUnderWay(door: Door): boolean;
  progressOf(door: Door): Progress;
}

const visitorOf = (visit: Visit, source: string): Visitor => ({
  address: source.replace(/^::ffff:/, ''),
  ...(visit.kind !== 'opaque' && visit.about),
});

const refusal = (visit: Visit | undefined, why: string) =>
  visit && visit.kind !== 'opaque' ? unavailable(visit, why) : '';

/** Takes each connection from its arrival to a pod, or to an answer of our own. */
export class Reception {
  readonly #held: Quota;
  readonly #bytes: Quota;

  constructor(
    private readonly settings: Settings,
    private readonly sockets: Sockets,
    private readonly wakes: Wakes,
    private readonly policies: Pick<PolicyCheck, 'mayWake' | 'mayReach'>,
    private readonly onTraffic: (door: Door) => void,
  ) {
    const quota = (what: 'held' | 'bytes') =>
      new Quota({
        source: settings.limits[`${what}-per-source`],
        workload: settings.limits[`${what}-per-workload`],
        all: settings.limits[what],
      });
    this.#held = quota('held');
    this.#bytes = quota('bytes');
  }

  async receive(socket: Socket, door: Door): Promise<void> {
    const party = {
      source: socket.remoteAddress ?? '',
      workload: workloadOf(door),
    };
    if (!this.#held.take(party)) {
      socket.destroy();
      return;
    }
    const caller = new Caller(socket, {
      take: bytes => this.#bytes.take(party, bytes),
      giveBack: bytes => this.#bytes.giveBack(party, bytes),
    });
    const call = {
      door,
      from: party.source,
      to: { address: socket.localAddress ?? '', port: socket.localPort ?? 0 },
    };
    const stopWatching = door.watch(caller.notify);
    try {
      const outcome = await this.#hold(caller, call, party);
      if (typeof outcome === 'string') caller.dismiss(outcome);
      else {
        const { bytes } = caller;
        caller.passTo(outcome);
        this.#followTraffic(socket, outcome, bytes, door);
      }
    } finally {
      stopWatching();
      this.#held.giveBack(party);
    }
  }

  /** A proxy sends many callers' requests down one connection, so each is judged, and its answer with it. */
  #followTraffic(socket: Socket, pod: Socket, first: Buffer, door: Door): void {
    const isOfRobot = (bytes: Buffer) => {
      const visit = visitOf(bytes, this.settings.robots) ?? OPAQUE;
      return (
        visit.kind === 'robot' ||
        isRobot(
          door.mark.robots ?? [],
          visitorOf(visit, socket.remoteAddress ?? ''),
        )
      );
    };
    let isUse = !isOfRobot(first);
    // The first answer follows the wake, which is use already.
    let isLater = false;
    setTimeout(() => (isLater = true), FIRST_ANSWER_MS).unref();
    const report = () => isUse && isLater && this.onTraffic(door);
    socket.on('data', (bytes: Buffer) => {
      isUse = !isOfRobot(bytes);
      report();
    });
    pod.on('data', report);
  }

  /** Returns a connection to a pod, or what to say before closing. */
  async #hold(
    caller: Caller,
    call: Call,
    party: Party,
  ): Promise<Socket | string> {
    const { door } = call;
    const { hold, silence, robots } = this.settings;
    const arrivedAt = performance.now();
    const waited = () => performance.now() - arrivedAt;
    let visit: Visit | undefined;
    if (!(await this.policies.mayWake(call))) return '';
    // A caller of the other Service may have come before its route was known here.
    while (!caller.hasLeft && !door.isShared()) {
      const pods = door.pods();
      const target = pods[Math.floor(Math.random() * pods.length)];
      if (target && !(await this.policies.mayReach(call, target)))
        return refusal(visit, CALL_AGAIN);
      const pod = target && (await this.#connect(target));
      if (pod) return pod;
      if (caller.hasLeft) break;
      // Some servers speak first, so silence counts too.
      visit ??=
        visitOf(caller.bytes, robots) ??
        (caller.saysNoMore || waited() >= silence ? OPAQUE : undefined);
      if (caller.isOverLimit) return refusal(visit, BUSY);
      const answer = visit && this.#answerAtOnce(visit, door, party);
      if (answer !== undefined) return answer;
      if (waited() >= hold)
        return refusal(
          visit,
          this.wakes.progressOf(door).obstacle ??
            'This service is still starting. Try again in a few seconds.',
        );
      const next = visit ? REMIND_MS : silence - waited();
      await caller.nextChange(
        Math.min(
          next,
          hold - waited(),
          door.pods().length > 0 ? RETRY_MS : Infinity,
        ),
      );
    }
    return '';
  }

  /** `undefined` for a caller to hold. */
  #answerAtOnce(visit: Visit, door: Door, party: Party): string | undefined {
    if (visit.kind === 'robot')
      return unavailable(visit, 'This service is asleep.');
    const visitor = visitorOf(visit, party.source);
    // A person who is taken for a robot still gets the button.
    if (
      (door.mark.wake === 'ask' || isRobot(door.mark.robots ?? [], visitor)) &&
      visit.kind !== 'click' &&
      !this.wakes.isUnderWay(door)
    )
      return visit.kind === 'page'
        ? askPage(visit, this.settings.branding)
        : refusal(
            visit,
            'This service is asleep. Open it in a browser to wake it.',
          );
    if (!this.wakes.want(door, party, visitor)) return refusal(visit, BUSY);
    if (visit.kind === 'click') return backToPage(visit);
    return visit.kind === 'page'
      ? wakingPage(visit, this.settings.branding, this.wakes.progressOf(door))
      : undefined;
  }

  /** A pod that is listed as ready may be gone already, and the caller is then held as if there were none. */
  async #connect(pod: Upstream): Promise<Socket | undefined> {
    const socket = this.sockets
      .connect(pod.address, pod.port)
      .on('error', () => {});
    const timer = setTimeout(
      () => socket.destroy(new Error('The pod did not answer.')),
      CONNECT_TIMEOUT_MS,
    );
    try {
      await once(socket, 'connect');
      return socket;
    } catch {
      return undefined;
    } finally {
      clearTimeout(timer);
    }
  }
}
