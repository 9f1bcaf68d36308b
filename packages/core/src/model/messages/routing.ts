import { IGNORE_PORTS } from '../objects/names';
import { Fact } from './fact';
import { Sentences, Texts } from './voice';

type Limits = { limits: Fact[] };
type OfService = Texts<'service'>;
type OfPolicies = { policies: string[]; rule: string; isSure?: boolean };

const named = ({ policies }: OfPolicies) =>
  `The NetworkPolicy ${policies.join(' with ')}`;
const keeps = (of: OfPolicies) =>
  `${named(of)} ${of.isSure ? 'keeps' : 'may keep'}`;

/** Whether a request would wake it. */
export const ROUTING_SENTENCES = {
  routed: (
    { services, asks, limits }: Limits & { services: string[]; asks: boolean },
    { say },
  ) =>
    [
      asks
        ? `A click in a browser, at Service ${services.join(' or ')}, wakes it.`
        : `A request to Service ${services.join(' or ')} wakes it.`,
      ...limits.map(say),
    ].join(' '),
  'not-routed': ({ limits }: Limits, { say }) =>
    ['A request will not wake it.', ...limits.map(say)].join(' '),
  'perhaps-routed': ({ limits }: Limits, { say }) =>
    ['A request may not wake it.', ...limits.map(say)].join(' '),
  'in-istio': () =>
    "It is in Istio's mesh, which sends nothing to the doorman under STRICT mTLS or through a subset.",
  'aws-balancer': ({ service }: OfService) =>
    `An AWS load balancer leads to the Service ${service}, and its controller finds the doorman only from version 2.14.`,
  'doorman-shut-out': (of: OfPolicies) =>
    `${keeps(of)} the doorman, which holds requests during a wake, from reaching its pods. The doorman passes on only callers that the policy admits. To let it in, add this rule under spec.ingress: ${of.rule}`,
  'doorman-shut-in': (of: OfPolicies) =>
    `${keeps(of)} the doorman, which holds requests during a wake, from connecting to its pods. Ask an admin to add this rule under spec.egress: ${of.rule}`,
  'doorman-unreachable': (of: OfPolicies) =>
    `${keeps(of)} callers from reaching the doorman, which holds requests during a wake. Ask an admin to add this rule under spec.ingress: ${of.rule}`,
  'callers-shut-in': (of: OfPolicies) =>
    `${named(of)} does not let the pods that it selects connect to the doorman, so their requests may wake nothing. To change that, add this rule under spec.egress: ${of.rule}`,
  'network-policies-unreadable': ({ problem }: Texts<'problem'>) =>
    `Napwake cannot tell whether a NetworkPolicy is in the way (${problem}). Ask an admin to check its rights, which the latest chart gives.`,
  'stopped-by-others': () => 'Something else scaled it to zero.',

  'no-service': () => 'No Service leads to it.',
  'no-doorman-pod': () => 'The doorman has no ready pod.',
  'served-by-others': ({ service }: OfService) =>
    `Other pods serve the Service ${service} too, so requests to it go to them.`,
  headless: ({ service }: OfService) =>
    `The Service ${service} is headless: its clients connect straight to pods, on ports that the doorman cannot take.`,
  'address-family': ({ service, family }: Texts<'service' | 'family'>) =>
    `The Service ${service} is ${family}, and the doorman is not.`,
  'not-tcp': (of: Texts<'service' | 'protocol'> & { port: number }) =>
    `Port ${of.port} of the Service ${of.service} is ${of.protocol}, and the doorman holds only TCP.`,
  'node-local': ({ service }: OfService) =>
    `The Service ${service} has a Local traffic policy, so only nodes that run a doorman reach it.`,
  'unknown-port': ({ service, port }: Texts<'service' | 'port'>) =>
    `${IGNORE_PORTS} of the Service ${service} has ${port}, which is none of its ports' names or numbers.`,
} satisfies Sentences;
