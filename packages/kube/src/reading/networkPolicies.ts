import { NetworkPolicy } from '@napwake/core';
import { BlockList, isIP } from 'node:net';
import { Resource } from '../resources/resources';
import { Groups } from './groups';

export const NETWORK_POLICIES: Resource = {
  group: 'networking.k8s.io',
  versions: ['v1'],
  plural: 'networkpolicies',
};

/** The NetworkPolicies that a watch has shown. */
export class NetworkPolicyIndex {
  readonly #byNamespace = new Groups<NetworkPolicy>(one => one.namespace);
  #withEgress = 0;

  get limitsEgress(): boolean {
    return this.#withEgress > 0;
  }

  readonly inNamespace = (name: string) => this.#byNamespace.get(name);

  replace(before?: NetworkPolicy, now?: NetworkPolicy): void {
    this.#byNamespace.replace(before, now);
    this.#withEgress += (now?.egress ? 1 : 0) - (before?.egress ? 1 : 0);
  }
}

const familyOf = (address: string) => (isIP(address) === 6 ? 'ipv6' : 'ipv4');

export function isInBlock(address: string, cidr: string): boolean {
  const [network = '', length] = cidr.split('/');
  if (!isIP(address) || isIP(address) !== isIP(network)) return false;
  const block = new BlockList();
  block.addSubnet(network, Number(length), familyOf(network));
  return block.check(address, familyOf(address));
}
