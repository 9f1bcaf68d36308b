import { factOf, runsReplicas, Workload } from '../../model';
import { Assessment, Fix } from '../descriptors/assessment';
import { DeployedWorkload } from '../descriptors/descriptor';
import { Judgement, Subject } from '../descriptors/tool';
import { Toolbox } from '../descriptors/toolbox';
import { doubt, inChargeAmong, withDoubts, worstOf } from './judgement';
import { namespaceManifest } from './namespaceOptIn';
import { judgePin } from './pin';
import { fact } from './reasons';
import { tugOfWar } from './tugOfWar';
import { judgeUnknownManagers } from './unknownManagers';

const NO_TOOL: Judgement = {
  verdict: 'holds',
  reason: fact('no-tool'),
  fixes: [],
  checklist: [],
};

/** The word of the tool in charge, if there is one. */
export function judgementOf(subject: Subject, tools: Toolbox) {
  const among = (isPassive: boolean) =>
    tools.all.filter(tool => Boolean(tool.isPassive) === isPassive);
  return (
    worstOf(inChargeAmong(among(false), subject), subject) ??
    worstOf(
      among(true).filter(tool => tool.recognise(subject)),
      subject,
    )
  );
}

/** What happened outweighs what the rules say, until a pause has been seen to hold. */
function undoneDespiteFix(
  { conflict }: Subject,
  tools: Toolbox,
): Judgement | undefined {
  if (!conflict?.despiteFix || conflict.despiteFix.explanation)
    return undefined;
  return doubt(
    fact('undone-despite-fix', { tool: tools.nameOf(conflict.tool) }),
  );
}

/** An operator's count may be required, or fall to a default that drops members with their data. A map has other keys that must stay. */
function safeAmong(
  fixes: Fix[],
  { way, ofKind: { definition } }: Workload,
): Fix[] {
  const isCount =
    definition && typeof (definition.sleep?.value ?? 0) === 'number';
  return isCount || way.atomicAt
    ? fixes.filter(fix => !fix.removesField)
    : fixes;
}

function assessField(subject: Subject, tools: Toolbox): Assessment {
  const own = judgementOf(subject, tools);
  const tool = own?.by;
  const unknownManager = judgeUnknownManagers(subject, tools, tool);
  const { verdict, reason, fixes, checklist } = withDoubts(
    own ?? NO_TOOL,
    judgePin(subject, tools, own),
    unknownManager,
    (own ?? NO_TOOL).verdict === 'holds'
      ? undoneDespiteFix(subject, tools)
      : undefined,
  );
  return {
    tool: tool?.id ?? null,
    toolName: tool?.name ?? unknownManager?.name,
    isPassive: unknownManager ? undefined : tool?.isPassive,
    verdict,
    missing: checklist.filter(({ done }) => !done).map(({ step }) => step),
    reason: reason.text,
    fact: factOf(reason),
    fixes: safeAmong(fixes, subject.workload),
    checklist,
    deployedBy: own?.deployedBy,
    namespaceOptIn:
      own?.namespaceOptIn ?? namespaceManifest(subject.workload.namespace),
    advice: own?.advice,
    tugOfWar: own && tugOfWar(subject, own.by, own.verdict),
  };
}

/** Whether a pause holds, in the way that `sleep-mode` chooses. */
export function assess(subject: Subject, tools: Toolbox): Assessment {
  const { sleepMode, workload } = subject;
  const byField = assessField(subject, tools);
  const isStopgap = sleepMode === 'auto' && byField.verdict !== 'holds';
  if (!runsReplicas(workload) || !(isStopgap || sleepMode === 'shrink'))
    return byField;
  const reason = isStopgap
    ? fact('shrinks-until-fixed', { ifScaled: byField.reason })
    : fact('shrinks');
  return {
    ...byField,
    ...(!isStopgap && { missing: [], fixes: [], checklist: [] }),
    shrinks: true,
    verdict: 'holds',
    reason: reason.text,
    fact: factOf(reason),
  };
}

export function asDeployed(
  subject: Subject,
  gitops: Assessment,
  tools: Toolbox,
): DeployedWorkload {
  const origins = tools.get(gitops.tool)?.origins?.(subject, gitops.deployedBy);
  return {
    ...subject,
    gitops,
    origins: origins ?? { workload: [], ofOwner: [] },
  };
}
