import { DOORMAN, DOORMAN_PORTS, EndpointSlice } from '@napwake/core';
import { Groups } from '@napwake/kube';
import { EventEmitter } from 'node:events';
import { Door } from './door';

export interface DoorsOptions {
  linger: number;
  onOpen(port: number): void;
  onClose(port: number): void;
}

const serviceOf = ({
  namespace,
  service,
}: {
  namespace: string;
  service: string;
}) => `${namespace}/${service}`;

const portsOf = (slice: EndpointSlice | undefined) =>
  (slice?.mark ? slice.ports : [])
    .map(({ port }) => port)
    .filter(
      port =>
        port >= DOORMAN_PORTS.first &&
        port < DOORMAN_PORTS.first + DOORMAN_PORTS.count,
    );

/** Which Service port each of our ports stands for, from the cluster's EndpointSlices. */
export class Doors {
  readonly #podSlices = new Groups<EndpointSlice>(slice =>
    slice.isOfPods ? serviceOf(slice) : undefined,
  );
  readonly #doormen = new Groups<EndpointSlice>(slice =>
    slice.isOfPods && slice.service === DOORMAN ? slice.family : undefined,
  );
  readonly #claims = new Map<number, EndpointSlice[]>();
  readonly #doors = new Map<number, Door>();
  readonly #lingering = new Map<number, NodeJS.Timeout>();
  readonly #changes = new EventEmitter().setMaxListeners(0);

  constructor(private readonly options: DoorsOptions) {}

  /** `undefined` while the port lingers for one Service and is claimed for another, since a caller could mean either. */
  at(port: number): Door | undefined {
    const door = this.#doors.get(port);
    return door?.slice || !this.#claims.has(port) ? door : undefined;
  }

  all(): Door[] {
    return [...this.#doors.values()];
  }

  /** Whether each of its addresses is that of a ready doorman. */
  leadsToDoormen({ family, ready }: EndpointSlice): boolean {
    const doormen = this.#doormen
      .get(family)
      .flatMap(slice => slice.ready.map(({ address }) => address));
    return ready.every(({ address }) => doormen.includes(address));
  }

  replace(
    before: EndpointSlice | undefined,
    now: EndpointSlice | undefined,
  ): void {
    this.#podSlices.replace(before, now);
    this.#doormen.replace(before, now);
    for (const port of new Set([...portsOf(before), ...portsOf(now)])) {
      const claims = (this.#claims.get(port) ?? []).filter(
        slice => slice !== before,
      );
      if (now && portsOf(now).includes(port)) claims.push(now);
      if (claims.length > 0)
        this.#claims.set(
          port,
          claims.sort((a, b) => a.createdAt.localeCompare(b.createdAt)),
        );
      else this.#claims.delete(port);
      this.#settle(port, now);
    }
    const slice = now ?? before;
    if (slice) this.#changes.emit(serviceOf(slice));
  }

  /** A port never passes from one Service to another, unless to a slice that is older than its holder's. */
  #settle(port: number, changed?: EndpointSlice): void {
    const [oldest] = this.#claims.get(port) ?? [];
    const wanted = oldest && this.#doorFor(oldest, port);
    const door = this.#doors.get(port);
    const isSame =
      door &&
      wanted &&
      serviceOf(door) === serviceOf(wanted) &&
      door.portName === wanted.portName;
    const isOlder =
      door?.slice &&
      oldest &&
      oldest === changed &&
      oldest.createdAt < door.slice.createdAt;
    if (wanted && (!door || isSame || isOlder)) {
      clearTimeout(this.#lingering.get(port));
      this.#lingering.delete(port);
      // Callers that are held keep their door, and must see its new mark.
      this.#doors.set(port, isSame ? Object.assign(door, wanted) : wanted);
      if (!door) this.options.onOpen(port);
    } else if (door && !this.#lingering.has(port)) {
      door.slice = undefined;
      this.#lingering.set(
        port,
        setTimeout(() => this.#close(port), this.options.linger).unref(),
      );
    }
  }

  #close(port: number): void {
    this.#lingering.delete(port);
    this.#doors.delete(port);
    this.options.onClose(port);
    this.#settle(port);
  }

  #doorFor(slice: EndpointSlice, port: number): Door | undefined {
    const { namespace, service, family, mark } = slice;
    const portName = slice.ports.find(entry => entry.port === port)?.name ?? '';
    const key = serviceOf(slice);
    const podsIn = (pods: EndpointSlice) => {
      const target =
        pods.family === family &&
        pods.ports.find(({ name }) => name === portName);
      return target
        ? pods.ready.map(({ address }) => ({ address, port: target.port }))
        : [];
    };
    return (
      mark && {
        namespace,
        service,
        portName,
        mark,
        slice,
        pods: () => this.#podSlices.get(key).flatMap(podsIn),
        watch: listener => {
          this.#changes.on(key, listener);
          return () => void this.#changes.off(key, listener);
        },
      }
    );
  }
}
