import { identityApiRef, useApi } from '@backstage/core-plugin-api';
import { EnvironmentView, RequestKind } from '@napwake/core';
import { useState } from 'react';
import useAsync from 'react-use/esm/useAsync';
import useAsyncFn from 'react-use/esm/useAsyncFn';
import { loadEnvironments } from '../../data/loads';
import { messageOf, useClient } from '../../data/useClient';
import { useLive } from '../../data/useLive';
import { useQuery } from '../../data/useQuery';
import { Choice } from '../../parts/Choice';
import { ExplainedButton } from '../../parts/Explained';
import { Loaded } from '../../parts/Loaded';
import { Notice } from '../../parts/Notice';
import { Pager } from '../../parts/Pager';
import { Panel } from '../../parts/Panel';
import { Row } from '../../parts/Row';
import { SearchField } from '../../parts/SearchField';
import { UnpricedNotice } from '../../parts/UnpricedNotice';
import { controlsOf, offerOf } from '../../requests/offers';
import { useRequests } from '../../requests/useRequests';
import { ClusterNotices } from '../../tab/ClusterNotices';
import { useText } from '../../text/words';
import { keyOfEnvironment, nameOfEnvironment } from './cells';
import { EnvironmentTable } from './EnvironmentTable';
import { GoLiveButton } from './GoLive';
import { ObstaclesPanel } from './ObstaclesPanel';

const PAGE_SIZE = 50;
const KEYS = ['search', 'show', 'first'];

const FILTERS = {
  all: () => true,
  mine: ({ owners }, mine) => owners.some(owner => mine.includes(owner)),
  ready: ({ isReady }) => isReady,
  'dry-run': ({ mode }) => mode !== 'live',
  blocked: ({ obstacles }) => obstacles.length > 0,
  abandoned: ({ abandoned }) => abandoned !== undefined,
} satisfies Record<
  string,
  (environment: EnvironmentView, mine: string[]) => boolean
>;
const FILTER_NAMES = Object.keys(FILTERS) as (keyof typeof FILTERS)[];

/** `path` is where the portal shows this view. */
export function EnvironmentsView({ path }: { path: string }) {
  const t = useText();
  const client = useClient();
  const identity = useApi(identityApiRef);
  const { value: mine = [] } = useAsync(async () => {
    const { userEntityRef, ownershipEntityRefs } =
      await identity.getBackstageIdentity();
    return [userEntityRef, ...ownershipEntityRefs].map(ref =>
      ref.toLocaleLowerCase('en-US'),
    );
  }, [identity]);
  const live = useLive(loadEnvironments);
  const { query, set } = useQuery(KEYS);
  const [chosen, choose] = useState<string[]>([]);
  const { display, ...requests } = useRequests(live.refresh, true);
  // The list has no workloads, so they are fetched when a switch is used.
  const [flipped, flip] = useAsyncFn(
    async (environment: EnvironmentView, kind: RequestKind) => {
      const view = await client.getEnvironment(environment);
      const { why, workloads } = offerOf(
        t,
        kind,
        view.workloads,
        controlsOf(view, requests),
      );
      if (!why) requests.start({ kind, workloads });
      return why && `${nameOfEnvironment(t, environment)}: ${why}`;
    },
    [client, requests, t],
  );
  const refusal = flipped.error ? messageOf(flipped.error) : flipped.value;
  const filter = FILTER_NAMES.find(name => name === query.show) ?? 'all';
  const search = (query.search ?? '').toLocaleLowerCase('en-US');
  const matches = (one: EnvironmentView) =>
    FILTERS[filter](one, mine) &&
    [one.namespace, one.cluster, ...one.owners].some(text =>
      text.toLocaleLowerCase('en-US').includes(search),
    );
  return (
    <Loaded live={live} what={t('environments.what')}>
      {({ environments, clusters, enable, currency }) => {
        const shown = environments.filter(matches);
        const first =
          Number(query.first) > 0 && Number(query.first) < shown.length
            ? Number(query.first)
            : 0;
        const ready = shown.filter(
          ({ isReady, goesLiveAt }) => isReady && !goesLiveAt,
        );
        return (
          <>
            <ClusterNotices clusters={clusters} />
            <UnpricedNotice amounts={shown.map(({ perHour }) => perHour)} />
            <Panel title={t('view.environments')}>
              <Row isSpread>
                <Row gap={1.5}>
                  <SearchField
                    label={t('environments.search')}
                    placeholder="preview-"
                    value={query.search ?? ''}
                    onChange={text => set({ search: text, first: '' })}
                  />
                  <Choice
                    label={t('environments.show')}
                    value={filter}
                    options={FILTER_NAMES.map(name => [
                      name,
                      t(`environments.filter.${name}`),
                    ])}
                    onChange={show => set({ show, first: '' })}
                  />
                </Row>
                {enable.allowed && (
                  <Row>
                    <ExplainedButton
                      why={
                        ready.length > 0
                          ? undefined
                          : t('environments.noneReady')
                      }
                      onClick={() => choose(ready.map(keyOfEnvironment))}
                    >
                      {t('environments.selectReady', {
                        number: String(ready.length),
                      })}
                    </ExplainedButton>
                    <GoLiveButton
                      environments={shown.filter(
                        one =>
                          one.mode !== 'live' &&
                          chosen.includes(keyOfEnvironment(one)),
                      )}
                      onDone={() => {
                        choose([]);
                        live.refresh();
                      }}
                    />
                  </Row>
                )}
              </Row>
              {refusal && !flipped.loading && (
                <Notice severity="warning">{refusal}</Notice>
              )}
              {display}
              {shown.length > 0 && (
                <EnvironmentTable
                  environments={shown.slice(first, first + PAGE_SIZE)}
                  currency={currency}
                  linkTo={({ cluster, namespace }) =>
                    `${path}/${encodeURIComponent(cluster)}/${namespace}`
                  }
                  selection={
                    enable.allowed ? { chosen, set: choose } : undefined
                  }
                  onFlip={(...what) => requests.busy || flip(...what)}
                />
              )}
              <Pager
                status={
                  shown.length > 0
                    ? t('environments.shown', {
                        range: `${first + 1}–${Math.min(shown.length, first + PAGE_SIZE)}`,
                        total: shown.length.toLocaleString(),
                      })
                    : t(
                        clusters.every(({ state }) => state === 'ready')
                          ? 'environments.none'
                          : 'environments.noneKnown',
                      )
                }
                back={
                  first > 0 &&
                  (() => set({ first: String(Math.max(0, first - PAGE_SIZE)) }))
                }
                on={
                  first + PAGE_SIZE < shown.length &&
                  (() => set({ first: String(first + PAGE_SIZE) }))
                }
              />
            </Panel>
            <ObstaclesPanel environments={shown} currency={currency} />
          </>
        );
      }}
    </Loaded>
  );
}
