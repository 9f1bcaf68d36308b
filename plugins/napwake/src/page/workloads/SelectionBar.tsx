import Button from '@material-ui/core/Button';
import { WorkloadId } from '@napwake/backstage-plugin-napwake-common';
import { MOST_AT_ONCE, placeKey, placeOf, WorkloadPage } from '@napwake/core';
import useAsyncFn from 'react-use/esm/useAsyncFn';
import { NapwakeApi } from '../../data/api';
import { messageOf, useClient } from '../../data/useClient';
import { ExplainedButton } from '../../parts/Explained';
import { ExportButton } from '../../parts/ExportButton';
import { Muted } from '../../parts/Muted';
import { Notice } from '../../parts/Notice';
import { Row } from '../../parts/Row';
import { RequestButtons } from '../../requests/RequestButtons';
import { Requester } from '../../requests/useRequests';
import { wallClock } from '../../text/times';
import { useText } from '../../text/words';
import { Selection } from '../../workload/WorkloadTable';

async function allMatching(
  client: NapwakeApi,
  filters: Record<string, string>,
  cursor?: string,
): Promise<WorkloadId[]> {
  const { items, nextCursor } = await client.listWorkloads({
    ...filters,
    limit: '500',
    ...(cursor && { cursor }),
  });
  const rest = nextCursor ? await allMatching(client, filters, nextCursor) : [];
  return [...items.filter(({ asOf }) => !asOf).map(placeOf), ...rest];
}

export function SelectionBar({
  filters,
  page,
  selection: { chosen, set },
  requests,
}: {
  filters: Record<string, string>;
  page: WorkloadPage | undefined;
  selection: Selection;
  requests: Requester;
}) {
  const t = useText();
  const client = useClient();
  const [{ loading, error }, selectAll] = useAsyncFn(
    async () =>
      set(
        new Map(
          (await allMatching(client, filters)).map(id => [placeKey(id), id]),
        ),
      ),
    [client, filters, set],
  );
  const count = (page?.total ?? 0) - (page?.totals?.unknown ?? 0);
  const whyNotAll = (size: number) =>
    size > MOST_AT_ONCE
      ? t('page.tooMany', { most: MOST_AT_ONCE.toLocaleString() })
      : undefined;
  const offer = {
    workloads: [...chosen.values()],
    why: chosen.size > 0 ? whyNotAll(chosen.size) : t('page.selectFirst'),
  };
  return (
    <>
      <Row isSpread>
        <Row>
          <Muted>
            {t('page.selected', { number: chosen.size.toLocaleString() })}
          </Muted>
          {chosen.size < count && (
            <ExplainedButton
              why={loading ? t('parts.busy') : whyNotAll(count)}
              onClick={selectAll}
            >
              {t('page.selectMatching', { number: count.toLocaleString() })}
            </ExplainedButton>
          )}
          {chosen.size > 0 && (
            <Button color="primary" onClick={() => set(new Map())}>
              {t('page.selectNone')}
            </Button>
          )}
        </Row>
        <Row>
          <ExportButton
            name={`napwake-workloads-${wallClock(Date.now()).slice(0, 10)}.csv`}
            load={() => client.exportWorkloads(filters)}
          />
          <RequestButtons offer={() => offer} requests={requests} />
        </Row>
      </Row>
      {error && !loading && (
        <Notice severity="error">{messageOf(error)}</Notice>
      )}
    </>
  );
}
