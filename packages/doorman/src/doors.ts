import {
  DOORMAN,
  DOORMAN_PORTS,
  EndpointSlice,
  RouteMark,
} from '@napwake/core';
import { Groups } from '@napwake/kube';
import { EventEmitter } from 'node:events';
import { Door } from './door';

export interface DoorsOptions {
  linger: number;
  onOpen(port: number): void;
  onClose(port: number): void;
}

/** One Service port's hold on one of our ports. It lasts as long as proxies may still send its callers there. */
interface Claim {
  service: string;
  portName: string;
  slices: EndpointSlice[];
  /** Absent unless the controller wrote a slice for this very Service. */
  door?: Door;
  lingering?: NodeJS.Timeout;
}

const serviceOf = ({
  namespace,
  service,
}: {
  namespace: string;
  service: string;
}) => `${namespace}/${service}`;

const portsOf = (slice: EndpointSlice | undefined) =>
  (slice?.isRoute ? slice.ports : []).filter(
    ({ port }) =>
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
  readonly #claims = new Map<number, Claim[]>();
  readonly #changes = new EventEmitter().setMaxListeners(0);

  constructor(private readonly options: DoorsOptions) {}

  /** `undefined` while more than one Service port claims it: nothing in a connection tells which one the caller meant. */
  at(port: number): Door | undefined {
    const [claim, rival] = this.#claims.get(port) ?? [];
    return rival ? undefined : claim?.door;
  }

  all(): Door[] {
    return [...this.#claims.values()].flat().flatMap(({ door }) => door ?? []);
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
    const ports = new Set<number>();
    for (const slice of [before, now].filter(one => one !== undefined))
      for (const { name, port } of portsOf(slice)) {
        const claim = this.#claimOf(port, serviceOf(slice), name);
        claim.slices = claim.slices.filter(one => one !== before);
        if (slice === now) claim.slices.push(now);
        ports.add(port);
      }
    for (const port of ports)
      for (const claim of this.#claims.get(port) ?? []) {
        this.#settle(port, claim);
        this.#changes.emit(claim.service);
      }
    const slice = now ?? before;
    if (slice) this.#changes.emit(serviceOf(slice));
  }

  #claimOf(port: number, service: string, portName: string): Claim {
    const claims = this.#claims.get(port) ?? [];
    const known = claims.find(
      one => one.service === service && one.portName === portName,
    );
    if (known) return known;
    const claim = { service, portName, slices: [] };
    this.#claims.set(port, [...claims, claim]);
    if (claims.length === 0) this.options.onOpen(port);
    return claim;
  }

  #settle(port: number, claim: Claim): void {
    const slice = claim.slices.find(({ mark, isCopy }) => mark && !isCopy);
    if (slice?.mark)
      // Callers that are held keep their door, and must see its new mark.
      claim.door = Object.assign(
        claim.door ?? {},
        this.#doorFor(slice, slice.mark, port, claim),
      );
    else if (claim.door) claim.door.slice = undefined;

    if (claim.slices.length > 0) {
      clearTimeout(claim.lingering);
      claim.lingering = undefined;
    } else
      claim.lingering ??= setTimeout(
        () => this.#end(port, claim),
        this.options.linger,
      ).unref();
  }

  #end(port: number, claim: Claim): void {
    const rest = this.#claims.get(port)?.filter(one => one !== claim) ?? [];
    if (rest.length > 0) this.#claims.set(port, rest);
    else {
      this.#claims.delete(port);
      this.options.onClose(port);
    }
  }

  #doorFor(
    slice: EndpointSlice,
    mark: RouteMark,
    port: number,
    claim: Claim,
  ): Door {
    const { namespace, service, family } = slice;
    const { service: key, portName } = claim;
    const podsIn = (pods: EndpointSlice) => {
      const target =
        pods.family === family &&
        pods.ports.find(({ name }) => name === portName);
      return target
        ? pods.ready.map(({ address, pod }) => ({
            name: pod,
            address,
            port: target.port,
          }))
        : [];
    };
    return {
      namespace,
      service,
      portName,
      mark,
      slice,
      isShared: () =>
        this.#claims.get(port)?.some(one => one !== claim) ?? false,
      pods: () => this.#podSlices.get(key).flatMap(podsIn),
      watch: listener => {
        this.#changes.on(key, listener);
        return () => void this.#changes.off(key, listener);
      },
    };
  }
}
