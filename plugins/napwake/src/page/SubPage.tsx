import { Content } from '@backstage/core-components';
import { RouteRef, useRouteRef } from '@backstage/frontend-plugin-api';
import { makeStyles } from '@material-ui/core/styles';
import { ViewId } from '../text/viewTitles';
import { View } from './View';

const useStyles = makeStyles(theme => ({
  // The header has a margin of its own.
  content: { '&&': { paddingTop: 0 } },
  // Backstage UI's tabs do not scroll, and six are wider than a phone.
  '@global': {
    '.bui-PluginHeaderTabsWrapper': {
      [theme.breakpoints.down('xs')]: { overflowX: 'auto', paddingBottom: 1 },
    },
  },
}));

/** In the new frontend system, the portal draws the header and the tabs. */
export function SubPage({
  id,
  routeRef,
}: {
  id: ViewId;
  routeRef: RouteRef<undefined>;
}) {
  const path = useRouteRef(routeRef)?.() ?? '';
  return (
    <Content className={useStyles().content}>
      <View id={id} path={path} />
    </Content>
  );
}
