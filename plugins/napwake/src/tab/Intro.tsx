import Typography from '@material-ui/core/Typography';
import { EntityView } from '@napwake/backstage-plugin-napwake-common';
import { isInDryRun } from '../data/conditions';
import { Translate, useText } from '../text/words';
import { isOwned } from './OnlySelected';

const NAMESPACES_NAMED = 3;

function whatItDoes(
  t: Translate,
  { workloads, clusters }: EntityView,
  name: string,
) {
  const managed = workloads.filter(
    workload => workload.managed && workload.writable && isOwned(workload),
  );
  if (managed.length === 0)
    return clusters.length > 0 &&
      clusters.every(({ state }) => state === 'ready')
      ? t('tab.intro.none', { name })
      : t('tab.intro.unknown');
  if (managed.every(isInDryRun)) return t('tab.intro.dryRun', { name });
  const all = [...new Set(managed.map(({ namespace }) => namespace))];
  const more = all.length - NAMESPACES_NAMED;
  const namespaces = [
    ...all.slice(0, NAMESPACES_NAMED),
    ...(more > 0 ? [t('tab.intro.moreNamespaces', { count: more })] : []),
  ];
  return t(managed.some(isInDryRun) ? 'tab.intro.some' : 'tab.intro.all', {
    name,
    namespaces: [namespaces.slice(0, -1).join(', '), namespaces.at(-1)]
      .filter(Boolean)
      .join(t('workload.and')),
  });
}

/** What Napwake is, and what it does for this entity. */
export function Intro({ view, name }: { view: EntityView; name: string }) {
  const t = useText();
  return (
    <Typography variant="body2">
      {t('tab.intro.what')} {whatItDoes(t, view, name)}
    </Typography>
  );
}
