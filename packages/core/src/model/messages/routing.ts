import { IGNORE_PORTS } from '../objects/names';
import { Fact } from './fact';
import { Sentences, Texts } from './voice';

type Limits = { limits: Fact[] };
type OfService = Texts<'service'>;
type OfPolicies = { policies: string[]; rule: string; isSure?: boolean };

/** Each of these sentences may be the first in which a reader meets the doorman. */
const DOORMAN = "the doorman (Napwake's proxy for sleeping services)";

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
        ? `A visitor to Service ${services.join(' or ')} sees a page with a button that wakes it.`
        : `A request to Service ${services.join(' or ')} wakes it.`,
      ...limits.map(say),
    ].join(' '),
  'not-routed': ({ limits }: Limits, { say }) =>
    ['A request will not wake it.', ...limits.map(say)].join(' '),
  'perhaps-routed': ({ limits }: Limits, { say }) =>
    ['A request may not wake it.', ...limits.map(say)].join(' '),
  'in-istio': () =>
    `It is in Istio's mesh. With STRICT mTLS or a subset, Istio sends no requests to ${DOORMAN}.`,
  'aws-balancer': ({ service }: OfService) =>
    `An AWS load balancer leads to the Service ${service}, and its controller needs version 2.14 or later to find ${DOORMAN}.`,
  'doorman-shut-out': (of: OfPolicies) =>
    `${keeps(of)} ${DOORMAN} from reaching its pods. The doorman passes on only callers that the policy admits. To let it in, add this rule under spec.ingress: ${of.rule}`,
  'doorman-shut-in': (of: OfPolicies) =>
    `${keeps(of)} ${DOORMAN} from connecting to its pods. Ask an admin to add this rule under spec.egress: ${of.rule}`,
  'doorman-unreachable': (of: OfPolicies) =>
    `${keeps(of)} callers from reaching ${DOORMAN}. Ask an admin to add this rule under spec.ingress: ${of.rule}`,
  'callers-shut-in': (of: OfPolicies) =>
    `${named(of)} does not let the pods that it selects connect to ${DOORMAN}, so their requests may not wake it. To change that, add this rule under spec.egress: ${of.rule}`,
  'network-policies-unreadable': ({ problem }: Texts<'problem'>) =>
    `Napwake cannot tell whether a NetworkPolicy is in the way (${problem}). Ask an admin to check Napwake's RBAC permissions. Its latest Helm chart grants this one.`,
  'stopped-by-others': () => 'Something else scaled it to zero.',

  'no-service': () => 'No Service selects its pods.',
  'no-doorman-pod': () => `There is no ready pod of ${DOORMAN}.`,
  'served-by-others': ({ service }: OfService) =>
    `Other pods serve the Service ${service} too, so requests to it go to them.`,
  headless: ({ service }: OfService) =>
    `The Service ${service} is headless: its clients connect straight to pods, so ${DOORMAN} cannot receive their requests.`,
  'address-family': ({ service, family }: Texts<'service' | 'family'>) =>
    `The Service ${service} is ${family}, and ${DOORMAN} is not.`,
  'not-tcp': (of: Texts<'service' | 'protocol'> & { port: number }) =>
    `Port ${of.port} of the Service ${of.service} is ${of.protocol}, and ${DOORMAN} handles only TCP.`,
  'node-local': ({ service }: OfService) =>
    `The Service ${service} has a Local traffic policy, so requests wake it only from nodes that run ${DOORMAN}.`,
  'unknown-port': ({ service, port }: Texts<'service' | 'port'>) =>
    `The annotation ${IGNORE_PORTS} of the Service ${service} lists ${port}, but the Service has no port with that name or number.`,
} satisfies Sentences;
