import { useEffect, useState } from 'react';
import { matchPath, useLocation, useNavigate } from 'react-router-dom';
import { Frame } from '../parts/Frame';
import { Muted } from '../parts/Muted';
import { Stack } from '../parts/Stack';
import { ViewId } from '../text/viewTitles';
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

const lastSearches = new Map<string, string>();

/** A tab links to a bare path, so a view that is opened again takes back the filters that it had. */
function useLastFilters(isKept: boolean) {
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  const [opened] = useState(pathname);
  const [toRestore, setToRestore] = useState(
    () => !search && lastSearches.get(pathname),
  );
  useEffect(() => {
    if (toRestore) {
      setToRestore(false);
      navigate(opened + toRestore, { replace: true });
    } else if (isKept && pathname === opened) lastSearches.set(opened, search);
  }, [isKept, navigate, opened, pathname, search, toRestore]);
}

/** One of the Napwake page's views, which the portal shows at `path`. */
export function View({ id, path }: { id: ViewId; path: string }) {
  const t = useText();
  const { pathname, search } = useLocation();
  const manual = new URLSearchParams(search).get('manual');
  useLastFilters(!manual);
  if (manual) return <ManualPage tool={manual} />;
  const { cluster, namespace } =
    matchPath(`${path}/:cluster/:namespace`, pathname)?.params ?? {};
  const Chosen = VIEWS[id];
  return (
    <Frame>
      <Stack>
        <EmergencyNotice />
        {id === 'environments' && cluster && namespace ? (
          <EnvironmentPage
            listPath={path}
            cluster={decodeURIComponent(cluster)}
            namespace={namespace}
          />
        ) : (
          <>
            <Muted>{t(`intro.${id}`)}</Muted>
            <Chosen path={path} />
          </>
        )}
      </Stack>
    </Frame>
  );
}
