import { autoscalersOf } from '../../model';
import { Assessment, Verdict } from '../descriptors/assessment';
import { ToolDescriptor } from '../descriptors/descriptor';
import { Subject } from '../descriptors/tool';

function autoscalerName(subject: Subject): string | undefined {
  const { keda, hpa } = autoscalersOf(subject, subject.workload);
  // KEDA drives an HPA of its own, so it is named first.
  if (keda) return `KEDA's ScaledObject ${keda.name}`;
  if (hpa) return `the HorizontalPodAutoscaler ${hpa.name}`;
  const scaler = subject.workload.managers.find(
    manager => manager.ownsReplicas && manager.throughScale,
  )?.name;
  if (scaler?.startsWith('keda')) return 'KEDA';
  return scaler === 'kube-controller-manager'
    ? 'a HorizontalPodAutoscaler'
    : undefined;
}

export function tugOfWar(
  subject: Subject,
  tool: ToolDescriptor,
  verdict: Verdict,
): Assessment['tugOfWar'] {
  if (
    tool.isPassive ||
    (verdict !== 'reverts' && verdict !== 'reverts-on-sync')
  )
    return undefined;
  const autoscaler = autoscalerName(subject);
  if (!autoscaler) return undefined;
  const when = verdict === 'reverts' ? 'again and again' : 'at every sync';
  return {
    autoscaler,
    message: `${tool.name} and ${autoscaler} both set replicas, and overwrite each other ${when}. The fix that lets it stay asleep stops this too.`,
  };
}
