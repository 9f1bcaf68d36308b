import { loadFixes } from '../data/loads';
import { useLive } from '../data/useLive';
import { Disclosure } from '../parts/Disclosure';
import { Loaded } from '../parts/Loaded';
import { Muted } from '../parts/Muted';
import { Notice } from '../parts/Notice';
import { Panel } from '../parts/Panel';
import { ClusterNotices } from '../tab/ClusterNotices';
import { formatAmount } from '../text/amounts';
import { useText } from '../text/words';
import { FixDetails } from '../workload/Fixes';
import { RepositoriesPanel } from './RepositoriesPanel';

export function FixesView() {
  const t = useText();
  const live = useLive(loadFixes);
  return (
    <Loaded live={live} what={t('page.fixes')}>
      {({ fixes, currency, clusters }) => (
        <>
          {clusters && <ClusterNotices clusters={clusters} />}
          {fixes.length === 0 &&
            (clusters?.length &&
            clusters.every(({ state }) => state === 'ready') ? (
              <Notice severity="success">{t('page.noManagedWorkload')}</Notice>
            ) : (
              <Notice severity="info">{t('page.noFixKnown')}</Notice>
            ))}
          <RepositoriesPanel />
          {fixes.map(
            (
              { toolName, fix, count, inConflict, perHour, workloads },
              index,
            ) => (
              <Panel
                key={`${fix.where}${fix.yaml}${workloads[0]?.cluster}`}
                title={t('count.fixed', {
                  count,
                  change: fix.forAll ?? t('page.changeFor', { toolName }),
                })}
                subtitle={[
                  t('page.eachHourAsleep', {
                    amount: formatAmount(t, perHour, currency),
                  }),
                  inConflict > 0 &&
                    t('count.inConflict', { count: inConflict, toolName }),
                ]
                  .filter(Boolean)
                  .join(' ')}
              >
                <Muted>
                  {workloads
                    .map(({ namespace, name }) => `${namespace}/${name}`)
                    .join(', ')}
                  {count > workloads.length &&
                    t('page.more', {
                      number: String(count - workloads.length),
                    })}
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
