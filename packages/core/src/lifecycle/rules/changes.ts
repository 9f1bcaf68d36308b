import { fact, factIn } from '../../model';
import { WakeRule } from '../decision/rule';
import { Observation } from '../observation/observation';
import { shownSetting } from '../onboarding/settingsOf';
import { pendingIn } from '../record/requests';

/** What the status keeps of a workload, so that a later reconcile can tell a change without having seen it happen. */
export function marksOfUse({ workload, settings }: Observation) {
  const textOf = (name: 'last-activity' | 'active-until') =>
    settings.values[name] === undefined
      ? undefined
      : shownSetting(settings, name).value;
  return {
    template: workload.template,
    lastActivity: textOf('last-activity'),
    activeUntil: textOf('active-until'),
  };
}

/** Another version of Kubernetes may print the same template differently, as 1.34 does. Where the template is the object's own, a real change raises its generation. */
function isUnwritten({ workload, resource }: Observation): boolean {
  const { uid, generation } = resource?.status.observed ?? {};
  return (
    workload.ofKind.group === 'apps' &&
    uid === workload.uid &&
    generation === workload.generation
  );
}

export function changeSinceStatus(observation: Observation) {
  const before = observation.resource?.status.seen;
  if (!before) return undefined;
  const { template, lastActivity, activeUntil } = marksOfUse(observation);
  const isSame = [template, observation.workload.stampedTemplate].includes(
    before.template,
  );
  if (!isSame && !isUnwritten(observation)) return 'deploy';
  if (lastActivity && lastActivity !== before.lastActivity)
    return 'last-activity';
  return activeUntil && activeUntil !== before.activeUntil
    ? 'active-until'
    : undefined;
}

export const changeWakes: WakeRule = reconcile => {
  const setting = changeSinceStatus(reconcile);
  // Once GitOps ignores replicas, a new version would otherwise never start, and look healthy.
  if (setting === 'deploy') return { reason: 'deploy', why: fact('deployed') };
  return (
    setting && { reason: 'activity', why: fact('setting-changed', { setting }) }
  );
};

export const requestWakes: WakeRule = reconcile => {
  const request = pendingIn(reconcile, 'wake');
  if (!request) return undefined;
  const { by, service, visitor } = request;
  const why = service
    ? fact('called', { service, visitor })
    : fact('asked', { by });
  return { reason: 'request', why, requestedBy: by, service, visitor };
};

export const wakeGoesOn: WakeRule = ({ status: { waking } }) =>
  waking && {
    ...waking,
    why: factIn({ message: waking.why, fact: waking.fact }),
  };
