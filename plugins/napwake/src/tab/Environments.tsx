import Box from '@material-ui/core/Box';
import Card from '@material-ui/core/Card';
import Divider from '@material-ui/core/Divider';
import Typography from '@material-ui/core/Typography';
import { WorkloadView } from '@napwake/backstage-plugin-napwake-common';
import { fixAnchor, placeKey } from '@napwake/core';
import { Fragment } from 'react';
import { useLocation } from 'react-router-dom';
import { Disclosure } from '../parts/Disclosure';
import { Muted } from '../parts/Muted';
import { Controls, WorkloadsOf } from '../requests/offers';
import { formatValue, inAMonth } from '../text/amounts';
import { useText } from '../text/words';
import { WorkloadPanel } from '../workload/WorkloadPanel';
import { WorkloadTable } from '../workload/WorkloadTable';
import { EnvironmentSwitch } from './EnvironmentSwitch';

interface Environment {
  cluster: string;
  namespace: string;
  writable: boolean;
  workloads: WorkloadView[];
}

/** Those in which something can be done come first. */
function environmentsOf(workloads: WorkloadView[]): Environment[] {
  const environments = new Map<string, Environment>();
  for (const workload of workloads) {
    const { cluster, namespace, writable } = workload;
    const key = `${cluster}/${namespace}`;
    environments.set(key, {
      cluster,
      namespace,
      writable,
      workloads: [...(environments.get(key)?.workloads ?? []), workload],
    });
  }
  return [...environments.values()].sort(
    (a, b) => Number(b.writable) - Number(a.writable),
  );
}

/** A System has many workloads, so each gets one line, and its environment gets one switch. */
export function Environments({
  view,
  isSystem,
  isFolded = false,
  controls,
}: {
  view: WorkloadsOf;
  isSystem: boolean;
  isFolded?: boolean;
  controls: Controls;
}) {
  const t = useText();
  const { hash } = useLocation();
  const hasOwnButtons =
    view.workloads.filter(({ writable }) => writable).length > 1;
  const detailsOf = (workloads: WorkloadView[]) =>
    isSystem ? (
      <Box px={1} pb={1}>
        <WorkloadTable workloads={workloads} currency={view.currency} />
      </Box>
    ) : (
      workloads.map(workload => (
        <Fragment key={placeKey(workload)}>
          <Divider />
          <WorkloadPanel
            workload={workload}
            controls={controls}
            hasOwnButtons={hasOwnButtons}
          />
        </Fragment>
      ))
    );
  return (
    <>
      {environmentsOf(view.workloads).map(
        ({ cluster, namespace, writable, workloads }, at, all) => (
          <Card
            key={`${cluster}/${namespace}`}
            component="section"
            aria-label={t('tab.environment', { namespace, cluster })}
          >
            <Box
              px={2}
              py={1.5}
              display="flex"
              alignItems="center"
              flexWrap="wrap"
              gridColumnGap={12}
            >
              <Typography variant="h6" component="h3" style={{ margin: 0 }}>
                {namespace}
              </Typography>
              <Muted>
                {[
                  t('tab.cluster', { cluster }),
                  !writable && t('tab.readOnly'),
                  t('tab.costAwake', {
                    cost: formatValue(
                      t,
                      inAMonth(workloads.map(({ perHour }) => perHour)),
                      view.currency,
                    ),
                  }),
                  all.findIndex(other => other.cluster === cluster) === at &&
                    view.clusters.find(({ name }) => name === cluster)?.note,
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </Muted>
              {(isSystem || isFolded) && (
                <Box ml="auto">
                  <EnvironmentSwitch
                    name={t('tab.environment', { namespace, cluster })}
                    workloads={workloads}
                    controls={controls}
                  />
                </Box>
              )}
            </Box>
            {isFolded ? (
              <Box px={1} pb={1}>
                <Disclosure
                  title={t('tab.previewDetails', { namespace })}
                  startsOpen={workloads.some(
                    one => hash === `#${fixAnchor(one)}`,
                  )}
                >
                  {detailsOf(workloads)}
                </Disclosure>
              </Box>
            ) : (
              detailsOf(workloads)
            )}
          </Card>
        ),
      )}
    </>
  );
}
