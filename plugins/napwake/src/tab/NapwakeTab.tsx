import { useEntityView } from '../data/useEntityView';
import { Frame } from '../parts/Frame';
import { Loaded } from '../parts/Loaded';
import { Notice } from '../parts/Notice';
import { useText } from '../text/words';
import { ClusterNotices } from './ClusterNotices';
import { Intro } from './Intro';
import { Onboarding } from './Onboarding';
import { isOwned, OnlySelected } from './OnlySelected';
import { Workloads } from './Workloads';

export function NapwakeTab() {
  const t = useText();
  const { entity, live } = useEntityView();
  const isSystem = /^system$/i.test(entity.kind);
  return (
    <Frame>
      <Loaded live={live} what={t('tab.workloads')}>
        {view => (
          <>
            <Intro view={view} name={entity.name} />
            <ClusterNotices
              clusters={view.clusters}
              wanted={view.onboarding.cluster}
            />
            {!isSystem && <Onboarding view={view} name={entity.name} />}
            {isSystem && view.workloads.length === 0 && (
              <Notice severity="info" title={t('tab.noWorkloads')}>
                {t('tab.noneSystemComponents')}
              </Notice>
            )}
            {view.workloads.some(isOwned) && (
              <Workloads
                key={view.entityRef}
                view={{ ...view, workloads: view.workloads.filter(isOwned) }}
                isSystem={isSystem}
                groupsPreviews
                onChange={live.refresh}
              />
            )}
            <OnlySelected workloads={view.workloads} />
          </>
        )}
      </Loaded>
    </Frame>
  );
}
