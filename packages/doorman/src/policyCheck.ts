import {
  allAllow,
  Allowed,
  allowedBy,
  Peer,
  PodIdentity,
  PodPort,
  podPortOf,
  policiesOn,
} from '@napwake/core';
import { describeError, isInBlock, NetworkPolicyIndex } from '@napwake/kube';
import { setTimeout as sleep } from 'node:timers/promises';
import { Door, Upstream } from './door';
import { Identities, REMEMBERED_MS } from './identities';

/** A connection that the doorman has accepted. */
export interface Call {
  door: Door;
  /** The caller's address, and the doorman's own address and port. */
  from: string;
  to: { address: string; port: number };
}

type Destination = Peer & { pod: PodIdentity; port: PodPort };

const blocksOf = (address: string) => (cidr: string) =>
  isInBlock(address, cidr);

/**
 * A connection that is passed on comes from the doorman's address, so the network can no longer tell who called.
 * This asks what the NetworkPolicies would have said to the caller. In doubt, it may wake a workload but not reach it.
 */
export class PolicyCheck {
  constructor(
    private readonly policies: NetworkPolicyIndex,
    /** Why the policies are not known, if they are not. */
    private readonly problem: () => string | undefined,
    private readonly identities: Identities,
    private readonly log: (message: string) => void,
  ) {}

  /** Before there is a pod to ask about, by what the route says of the pods. */
  async mayWake(call: Call): Promise<boolean> {
    const { namespace, portName, mark } = call.door;
    const [labels, target] = [mark.podLabels, mark.targets?.[portName]];
    if (!labels || target === undefined) return true;
    const ask = () =>
      this.#ask(call, async () => {
        const namespaceLabels =
          await this.identities.labelsOfNamespace(namespace);
        const pod = { namespace, namespaceLabels, labels };
        return { pod, port: podPortOf(target) };
      });
    if ((await ask()) !== 'no') return true;
    // A pod that has just started may call before its node has reported its address.
    await sleep(2 * REMEMBERED_MS);
    return (await ask()) !== 'no';
  }

  async mayReach(call: Call, { name, address, port }: Upstream) {
    const answer = await this.#ask(call, async () => ({
      ...(await this.identities.named(call.door.namespace, name, port)),
      isIn: blocksOf(address),
    }));
    return answer === 'yes';
  }

  async #ask(
    call: Call,
    destination: () => Promise<Destination>,
  ): Promise<Allowed> {
    const { namespace, service } = call.door;
    const unknown = (why: string): Allowed => {
      this.log(
        `It is unknown whether NetworkPolicies let ${call.from} reach the Service ${namespace}/${service}, so that caller is not passed on: ${why}.`,
      );
      return 'perhaps';
    };
    const problem = this.problem();
    if (problem) return unknown(problem);
    const local = this.policies.inNamespace(namespace);
    if (local.length === 0 && !this.policies.limitsEgress) return 'yes';
    try {
      const [pod, target] = await Promise.all([
        this.identities.at(call.from),
        destination(),
      ]);
      return allAllow(
        allowedBy(
          policiesOn(target.pod, 'ingress', local),
          'ingress',
          target.port,
          { pod, isIn: blocksOf(call.from) },
        ),
        pod ? await this.#askEgress(pod, target, call) : 'yes',
      );
    } catch (error) {
      return unknown(describeError(error));
    }
  }

  async #askEgress(
    caller: PodIdentity,
    target: Destination,
    { to }: Call,
  ): Promise<Allowed> {
    const policies = policiesOn(
      caller,
      'egress',
      this.policies.inNamespace(caller.namespace),
    );
    const answer = allowedBy(policies, 'egress', target.port, target);
    if (answer !== 'perhaps') return answer;
    // If only an ipBlock can have let the caller get to the doorman, then ipBlocks match pods in this cluster.
    const toDoorman = allowedBy(
      policies,
      'egress',
      { number: to.port, names: [] },
      { pod: await this.identities.at(to.address), isIn: blocksOf(to.address) },
    );
    return allowedBy(policies, 'egress', target.port, {
      ...target,
      blocksMatchPods: toDoorman === 'perhaps',
    });
  }
}
