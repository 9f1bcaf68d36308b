import { Content } from '@backstage/core-components';
import { makeStyles } from '@material-ui/core/styles';
import { useSearchParams } from 'react-router-dom';
import { Frame } from '../parts/Frame';
import { Stack } from '../parts/Stack';
import { TabBar } from '../parts/TabBar';
import { ClustersView } from './ClustersView';
import { EmergencyNotice } from './EmergencyStop';
import { FixesView } from './FixesView';
import { ManualPage } from './ManualPage';
import { PoliciesView } from './PoliciesView';
import { SavingsView } from './SavingsView';
import { WorkloadsView } from './WorkloadsView';

const WORKLOADS = { id: 'workloads', title: 'Workloads', View: WorkloadsView };
const VIEWS = [
  WORKLOADS,
  { id: 'fixes', title: 'Fixes', View: FixesView },
  { id: 'savings', title: 'Savings', View: SavingsView },
  { id: 'policies', title: 'Policies', View: PoliciesView },
  { id: 'clusters', title: 'Clusters', View: ClustersView },
];

const useStyles = makeStyles({ content: { '&&': { paddingTop: 0 } } });

export function FleetPage() {
  const [params, setParams] = useSearchParams();
  const { id, title, View } =
    VIEWS.find(view => view.id === params.get('view')) ?? WORKLOADS;
  const manual = params.get('manual');
  const classes = useStyles();
  if (manual)
    return (
      <Content className={classes.content}>
        <ManualPage tool={manual} />
      </Content>
    );
  return (
    <Content className={classes.content}>
      <Frame>
        <Stack>
          <TabBar
            label="Views"
            tabs={VIEWS}
            chosenId={id}
            onChoose={view => setParams(view === WORKLOADS.id ? {} : { view })}
          />
          <EmergencyNotice />
          <div role="tabpanel" aria-label={title}>
            <View />
          </div>
        </Stack>
      </Frame>
    </Content>
  );
}
