import { Content } from '@backstage/core-components';
import { makeStyles } from '@material-ui/core/styles';
import { useRef } from 'react';
import { useLocation, useNavigate, useSearchParams } from 'react-router-dom';
import { Frame } from '../parts/Frame';
import { Stack } from '../parts/Stack';
import { TabBar } from '../parts/TabBar';
import { useText } from '../text/words';
import { ClustersView } from './ClustersView';
import { EnvironmentPage } from './environments/EnvironmentPage';
import { EnvironmentsView } from './environments/EnvironmentsView';
import { FixesView } from './FixesView';
import { ManualPage } from './ManualPage';
import { EmergencyNotice } from './policies/EmergencyStop';
import { PoliciesView } from './policies/PoliciesView';
import { SavingsView } from './savings/SavingsView';
import { WorkloadsView } from './workloads/WorkloadsView';

const VIEWS = {
  workloads: WorkloadsView,
  environments: EnvironmentsView,
  fixes: FixesView,
  savings: SavingsView,
  policies: PoliciesView,
  clusters: ClustersView,
};
const IDS = Object.keys(VIEWS) as (keyof typeof VIEWS)[];

const useStyles = makeStyles({ content: { '&&': { paddingTop: 0 } } });

export function OverviewPage() {
  const t = useText();
  const [params] = useSearchParams();
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  const [, list, cluster = '', namespace] =
    /^(.*\/environments)\/([^/]+)\/([^/]+)\/*$/.exec(pathname) ?? [];
  const path = list ?? pathname;
  const last = path.replace(/\/+$/, '').split('/').at(-1);
  const inPath = IDS.find(view => view === last);
  const base = path.replace(inPath ? /\/[^/]+\/*$/ : /\/*$/, '');
  const id = inPath ?? 'workloads';
  const searches = useRef<Record<string, string>>({});
  const open = (view: string) => {
    searches.current[id] = search;
    navigate(`${base}/${view}${searches.current[view] ?? ''}`);
  };
  const View = VIEWS[id];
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
            label={t('page.views')}
            tabs={IDS.map(view => ({ id: view, title: t(`view.${view}`) }))}
            chosenId={id}
            onChoose={open}
          />
          <EmergencyNotice />
          <div role="tabpanel" aria-label={t(`view.${id}`)}>
            {namespace ? (
              <EnvironmentPage
                base={base}
                cluster={decodeURIComponent(cluster)}
                namespace={namespace}
              />
            ) : (
              <View base={base} />
            )}
          </div>
        </Stack>
      </Frame>
    </Content>
  );
}
