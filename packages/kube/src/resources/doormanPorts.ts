import { DOORMAN_PORTS, EndpointSlice, MINUTE } from '@napwake/core';
import { createHash } from 'node:crypto';

/** Longer than the doorman goes on forwarding a port whose slice is gone. */
const RESERVED_FOR = 10 * MINUTE;

/** One Service port's hold on a port of the doorman's. */
interface Claim {
  namespace: string;
  door: string;
  slices: number;
  since: number;
}

const doorOf = (namespace: string, service: string, portName: string) =>
  `${namespace}/${service}/${portName}`;

/** Gives each Service port a port of the doorman's that no other has, or has lately had. */
export class DoormanPorts {
  readonly #claims = new Map<number, Claim[]>();
  readonly #avoided = new Set<number>();

  /** `onShared` is told each namespace in which a route must now leave its port. */
  constructor(
    private readonly onShared: (namespace: string) => void = () => {},
  ) {}

  /** Callers of another Service may arrive at these. */
  avoid(ports: number[]): void {
    for (const port of ports.filter(one => !this.#avoided.has(one))) {
      this.#avoided.add(port);
      this.#tellIfShared(port);
    }
  }

  /** Whether callers of more than one Service may arrive there, as after a route was copied. */
  isShared(port: number): boolean {
    return this.#avoided.has(port) || this.#claimsOn(port).length > 1;
  }

  replace(
    before: EndpointSlice | undefined,
    now: EndpointSlice | undefined,
  ): void {
    for (const [slice, change] of [
      [before, -1],
      [now, 1],
    ] as const) {
      if (!slice?.isRoute) continue;
      for (const { name, port } of slice.ports) {
        this.#claim(port, slice.namespace, slice.service, name).slices +=
          change;
        if (change > 0) this.#tellIfShared(port);
      }
    }
  }

  /** The search starts from a hash, so that a Service port nearly always gets the same one again. */
  reserve(namespace: string, service: string, portName: string): number {
    const { first, count } = DOORMAN_PORTS;
    const door = doorOf(namespace, service, portName);
    const start = createHash('sha256').update(door).digest().readUInt32BE();
    for (let tried = 0; tried < count; tried++) {
      const port = first + ((start + tried) % count);
      const isFree = this.#claimsOn(port).every(
        claim => claim.slices === 0 && claim.door === door,
      );
      if (!isFree || this.#avoided.has(port)) continue;
      this.#claim(port, namespace, service, portName);
      return port;
    }
    throw new Error(`All ${count} ports of the doorman are taken.`);
  }

  #claimsOn(port: number): Claim[] {
    return (this.#claims.get(port) ?? []).filter(
      ({ slices, since }) =>
        slices > 0 || performance.now() - since <= RESERVED_FOR,
    );
  }

  #claim(
    port: number,
    namespace: string,
    service: string,
    portName: string,
  ): Claim {
    const door = doorOf(namespace, service, portName);
    const claims = this.#claimsOn(port);
    const slices = claims.find(one => one.door === door)?.slices ?? 0;
    const claim = { namespace, door, slices, since: performance.now() };
    this.#claims.set(port, [...claims.filter(one => one.door !== door), claim]);
    return claim;
  }

  #tellIfShared(port: number): void {
    if (!this.isShared(port)) return;
    for (const { namespace } of this.#claimsOn(port)) this.onShared(namespace);
  }
}
