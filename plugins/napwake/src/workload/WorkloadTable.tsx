import { parseEntityRef } from '@backstage/catalog-model';
import { Link } from '@backstage/core-components';
import { useRouteRef } from '@backstage/core-plugin-api';
import { entityRouteRef } from '@backstage/plugin-catalog-react';
import Box from '@material-ui/core/Box';
import Checkbox from '@material-ui/core/Checkbox';
import { Theme } from '@material-ui/core/styles';
import useMediaQuery from '@material-ui/core/useMediaQuery';
import {
  WorkloadId,
  WorkloadView,
} from '@napwake/backstage-plugin-napwake-common';
import { placeKey, placeOf } from '@napwake/core';
import { ReactNode } from 'react';
import { conflictOf } from '../data/conditions';
import { Explained } from '../parts/Explained';
import { Muted } from '../parts/Muted';
import { PlainTable } from '../parts/PlainTable';
import { StateLabel } from '../parts/StateLabel';
import { formatValue, inAMonth } from '../text/amounts';
import { fullName, shortRef, useText } from '../text/words';
import { Outlook, stateOf } from './Outlook';

export function TabLink({
  workload: {
    name,
    entities: [ref],
  },
  anchor = '',
}: {
  workload: WorkloadView;
  anchor?: string;
}) {
  const entityRoute = useRouteRef(entityRouteRef);
  return ref ? (
    <Link to={`${entityRoute(parseEntityRef(ref))}/napwake${anchor}`}>
      {name}
    </Link>
  ) : (
    <>{name}</>
  );
}

const twoLines = (first: ReactNode, second: ReactNode) => (
  <>
    {first}
    <Muted>{second}</Muted>
  </>
);

export interface Selection {
  chosen: ReadonlyMap<string, WorkloadId>;
  set(chosen: ReadonlyMap<string, WorkloadId>): void;
}

function SelectBox({
  selection: { chosen, set },
  workloads,
  label,
}: {
  selection: Selection;
  workloads: WorkloadView[];
  label: string;
}) {
  const t = useText();
  const heard = workloads.filter(({ asOf }) => !asOf);
  const isChecked =
    heard.length > 0 && heard.every(workload => chosen.has(placeKey(workload)));
  const toggle = () => {
    const next = new Map(chosen);
    for (const workload of heard)
      if (isChecked) next.delete(placeKey(workload));
      else next.set(placeKey(workload), placeOf(workload));
    set(next);
  };
  return (
    <Explained
      why={
        heard.length > 0
          ? undefined
          : t('cluster.unreachable', { name: workloads[0]?.cluster ?? '' })
      }
    >
      <span>
        <Checkbox
          color="primary"
          size="small"
          style={{ padding: 2 }}
          checked={isChecked}
          disabled={heard.length === 0}
          onChange={toggle}
          inputProps={{ 'aria-label': label }}
        />
      </span>
    </Explained>
  );
}

/** One line for each workload. With `selection` it also says where each is. */
export function WorkloadTable({
  workloads,
  currency,
  selection,
}: {
  workloads: WorkloadView[];
  currency: string | undefined;
  selection?: Selection;
}) {
  const t = useText();
  const isWide = useMediaQuery((theme: Theme) => theme.breakpoints.up('lg'), {
    noSsr: true,
  });
  const isNarrow = useMediaQuery(
    (theme: Theme) => theme.breakpoints.down('xs'),
    { noSsr: true },
  );
  const gitops = (workload: WorkloadView) => {
    const { toolName, verdict } = workload.gitops;
    return twoLines(
      conflictOf(workload) ? (
        <strong>
          {t('workload.conflictWith', { toolName: toolName ?? 'GitOps' })}
        </strong>
      ) : (
        (toolName ?? t('workload.none'))
      ),
      t(`verdict.${verdict}`),
    );
  };
  const state = (workload: WorkloadView) =>
    twoLines(
      <StateLabel state={stateOf(workload)} />,
      <Outlook workload={workload} />,
    );
  const cost = ({ perHour }: WorkloadView) =>
    perHour && (
      <Box whiteSpace="nowrap">
        {formatValue(t, inAMonth([perHour]), currency)}
      </Box>
    );
  const owners = (workload: WorkloadView) =>
    workload.owners.map(shortRef).join(', ') || t('environments.noOwner');
  const labelled = (label: string, cell: ReactNode) =>
    cell && (
      <Box mt={0.5}>
        <Muted>{label}</Muted>
        {cell}
      </Box>
    );
  const columns: (
    | false
    | undefined
    | [heading: ReactNode, cell: (workload: WorkloadView) => ReactNode]
  )[] = [
    selection && [
      <SelectBox
        selection={selection}
        workloads={workloads}
        label={t('workload.selectAll')}
      />,
      workload => (
        <SelectBox
          selection={selection}
          workloads={[workload]}
          label={t('workload.select', { workload: fullName(t, workload) })}
        />
      ),
    ],
    [
      t('workload.workload'),
      workload => (
        <>
          {twoLines(
            <TabLink workload={workload} />,
            (selection && !isWide
              ? [workload.namespace, workload.cluster]
              : [t('page.kind', { kind: workload.kind })]
            ).join(' · '),
          )}
          {isNarrow && labelled(t('page.owner'), owners(workload))}
          {isNarrow && labelled(t('workload.cost'), cost(workload))}
        </>
      ),
    ],
    selection &&
      isWide && [
        t('page.where'),
        ({ namespace, cluster }) => twoLines(namespace, cluster),
      ],
    !isNarrow && [t('page.owner'), owners],
    [
      t('workload.state'),
      workload => (
        <>
          {state(workload)}
          {isNarrow && labelled(t('page.tool'), gitops(workload))}
        </>
      ),
    ],
    !isNarrow && [
      t('page.tool'),
      workload => <Box minWidth={isWide ? 190 : 0}>{gitops(workload)}</Box>,
    ],
    !isNarrow && [t('workload.cost'), cost],
  ];
  const shown = columns.filter(column => typeof column === 'object');
  return (
    <PlainTable
      label={t('workload.workloads')}
      columns={shown.map(([heading]) => heading)}
      nowrap={isWide ? shown.length - 3 : 0}
      rows={workloads.map(workload => shown.map(([, cell]) => cell(workload)))}
    />
  );
}
