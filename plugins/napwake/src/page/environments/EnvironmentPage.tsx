import { Link } from '@backstage/core-components';
import { EnvironmentId } from '@napwake/core';
import { useCallback } from 'react';
import { NapwakeApi } from '../../data/api';
import { useLive } from '../../data/useLive';
import { Loaded } from '../../parts/Loaded';
import { Panel } from '../../parts/Panel';
import { PlainTable } from '../../parts/PlainTable';
import { Row } from '../../parts/Row';
import { Stack } from '../../parts/Stack';
import { ClusterNotices } from '../../tab/ClusterNotices';
import { Workloads } from '../../tab/Workloads';
import { shortRef, useText } from '../../text/words';
import { LastWeek, nameOfEnvironment, Obstacles, Standing } from './cells';
import { CallOffButton, GoLiveButton } from './GoLive';

export function EnvironmentPage({
  listPath,
  cluster,
  namespace,
}: EnvironmentId & { listPath: string }) {
  const t = useText();
  const live = useLive(
    useCallback(
      (client: NapwakeApi) => client.getEnvironment({ cluster, namespace }),
      [cluster, namespace],
    ),
  );
  return (
    <Stack>
      <div>
        <Link to={listPath} underline="always">
          {t('environments.back')}
        </Link>
      </div>
      <Loaded live={live} what={t('environments.one')}>
        {view => {
          const { environment, currency } = view;
          return (
            <>
              <ClusterNotices clusters={view.clusters} />
              <Panel
                title={nameOfEnvironment(t, environment)}
                subtitle={
                  <Standing environment={environment} currency={currency} />
                }
                action={
                  view.enable.allowed &&
                  environment.mode !== 'live' && (
                    <Row>
                      {environment.goesLiveAt && (
                        <CallOffButton
                          environment={environment}
                          onDone={live.refresh}
                        />
                      )}
                      <GoLiveButton
                        environments={[environment]}
                        onDone={live.refresh}
                      />
                    </Row>
                  )
                }
              >
                <PlainTable
                  label={nameOfEnvironment(t, environment)}
                  columns={[
                    t('environments.column.owner'),
                    t('environments.column.slept'),
                    t('environments.column.obstacles'),
                  ]}
                  rows={[
                    [
                      environment.owners.map(shortRef).join(', ') ||
                        t('environments.noOwner'),
                      <LastWeek environment={environment} />,
                      <Obstacles
                        environment={environment}
                        currency={currency}
                      />,
                    ],
                  ]}
                />
              </Panel>
              <Workloads view={view} onChange={live.refresh} />
            </>
          );
        }}
      </Loaded>
    </Stack>
  );
}
