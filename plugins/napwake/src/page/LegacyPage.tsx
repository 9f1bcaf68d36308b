import { Content, Header, Page } from '@backstage/core-components';
import { useLocation, useNavigate, useParams } from 'react-router-dom';
import { Stack } from '../parts/Stack';
import { TabBar } from '../parts/TabBar';
import { VIEW_TITLES, ViewId } from '../text/viewTitles';
import { useText } from '../text/words';
import { View } from './View';

const IDS = Object.keys(VIEW_TITLES) as ViewId[];

const partsOf = (path = '') => path.split('/').filter(Boolean);

/** The legacy frontend system gives a page no header and no tabs. */
export function LegacyPage() {
  const t = useText();
  const navigate = useNavigate();
  const whole = partsOf(useLocation().pathname);
  const below = partsOf(useParams()['*']);
  const pathOf = (view: string) =>
    ['', ...whole.slice(0, whole.length - below.length), view].join('/');
  const id = IDS.find(view => view === below[0]) ?? 'workloads';
  return (
    <Page themeId="tool">
      <Header title="Napwake" />
      <Content>
        <Stack>
          <TabBar
            label={t('page.views')}
            tabs={IDS.map(view => ({ id: view, title: t(`view.${view}`) }))}
            chosenId={id}
            onChoose={view => navigate(pathOf(view))}
          />
          <div role="tabpanel" aria-label={t(`view.${id}`)}>
            <View key={id} id={id} path={pathOf(id)} />
          </div>
        </Stack>
      </Content>
    </Page>
  );
}
