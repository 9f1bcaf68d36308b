import { TOOL_NAMES } from '@napwake/core';
import { loadFixes } from '../data/loads';
import { useLive } from '../data/useLive';
import { Disclosure } from '../parts/Disclosure';
import { Loaded } from '../parts/Loaded';
import { Muted } from '../parts/Muted';
import { Notice } from '../parts/Notice';
import { Panel } from '../parts/Panel';
import { counted } from '../parts/words';
import { FixDetails } from '../workload/Fixes';
import { formatAmount } from './amounts';

export function FixesView() {
  const live = useLive(loadFixes);
  return (
    <Loaded live={live} what="the fixes">
      {({ fixes, currency }) => (
        <>
          {fixes.length === 0 && (
            <Notice severity="success">No managed workload needs a fix.</Notice>
          )}
          {fixes.map(
            ({ tool, fix, count, inConflict, perHour, workloads }, index) => (
              <Panel
                key={`${fix.where}${fix.yaml}${workloads[0]?.cluster}`}
                title={`This ${fix.id === 'argocd-cm' ? 'argocd-cm entry' : `change for ${TOOL_NAMES[tool]}`} fixes ${counted(count, 'workload')}`}
                subtitle={`Each hour asleep would free ${formatAmount(perHour, currency)}.${inConflict > 0 ? ` In conflict now: ${inConflict}.` : ''}`}
              >
                <Muted>
                  {workloads
                    .map(({ namespace, name }) => `${namespace}/${name}`)
                    .join(', ')}
                  {count > workloads.length &&
                    `, and ${count - workloads.length} more`}
                </Muted>
                <Disclosure title={fix.title} startsOpen={index === 0}>
                  <FixDetails fix={fix} />
                </Disclosure>
              </Panel>
            ),
          )}
        </>
      )}
    </Loaded>
  );
}
