import { parseEntityRef } from '@backstage/catalog-model';
import {
  EntityView,
  NAPWAKE_MANAGED_ANNOTATION,
} from '@napwake/backstage-plugin-napwake-common';
import { DRY_RUN, pauseWarning, placeKey } from '@napwake/core';
import { ProposeChange } from '../changes/ProposeChange';
import { Notice } from '../parts/Notice';
import { Snippet } from '../parts/Snippet';
import { formatValue, inAMonth } from '../text/amounts';
import { fullName, useText } from '../text/words';
import { isOwned } from './OnlySelected';

/** Of a week's 168 hours, Monday to Friday from 08:00 to 19:00 are 55. */
const OUTSIDE_OFFICE_HOURS = 113 / 168;

/** Nothing has watched its use yet, so this goes by a timetable. */
function WouldSave({ view: { workloads, currency } }: { view: EntityView }) {
  const t = useText();
  const candidates = workloads.filter(
    ({ isRunning, managed, writable, actions: { pause } }) =>
      isRunning &&
      writable &&
      !managed &&
      !pause.allowed &&
      ['not-onboarded', 'only-selected'].includes(pause.fact?.code ?? ''),
  );
  if (candidates.length === 0)
    return (
      <div>
        {workloads.length > 0 ? t('tab.savesNothing') : t('tab.savingUnknown')}
      </div>
    );
  const cost = inAMonth(candidates.map(({ perHour }) => perHour));
  return (
    <div>
      <strong>
        {t('tab.wouldSave', {
          saving: formatValue(t, cost * OUTSIDE_OFFICE_HOURS, currency),
        })}
      </strong>{' '}
      {t('tab.wouldSaveBasis', { cost: formatValue(t, cost, currency) })}{' '}
      {candidates.some(({ gitops }) => pauseWarning(gitops)) &&
        t('tab.wouldSaveAfterFix')}
    </div>
  );
}

function NotOnboarded({ view, name }: { view: EntityView; name: string }) {
  const { onboarding, entityRef } = view;
  const t = useText();
  const annotations = [
    ...(onboarding.selector
      ? []
      : [`backstage.io/kubernetes-id: ${JSON.stringify(name)}`]),
    `${NAPWAKE_MANAGED_ANNOTATION}: "true"`,
    `${DRY_RUN}: "true"`,
  ];
  return (
    <Notice severity="info" title={t('tab.notOnboarded')}>
      <WouldSave view={view} />
      <div>
        {t('tab.howToOptIn', {
          file: <code>{onboarding.file ?? t('tab.catalogInfoYaml')}</code>,
        })}
      </div>
      <Snippet
        name={t('tab.annotations')}
        text={`metadata:\n  annotations:\n${annotations.map(line => `    ${line}\n`).join('')}`}
      />
      <ProposeChange subject={parseEntityRef(entityRef)} change="onboard" />
    </Notice>
  );
}

function NoMatch({
  view: { onboarding, labelledOnPodsOnly, clusters },
}: {
  view: EntityView;
}) {
  const t = useText();
  const { selector, namespaces, cluster } = onboarding;
  return (
    <Notice severity="warning" title={t('tab.noMatchingWorkloads')}>
      <div>
        {t('tab.noMatch', {
          selector: <code>{selector}</code>,
          namespaces: namespaces?.join(t('tab.or')) ?? t('tab.anyNamespace'),
          cluster: cluster ?? t('tab.anyClusterAnswered'),
        })}
      </div>
      {clusters.map(
        ({ name, namespaces: read }) =>
          read && (
            <div key={name}>
              {t('cluster.readsOnly', { name, namespaces: read.join(', ') })}
            </div>
          ),
      )}
      {labelledOnPodsOnly.map(workload => (
        <div key={placeKey(workload)}>
          {t('tab.labelledOnPods', {
            workload: fullName(t, workload),
            kind: workload.kind,
            code: <code>metadata.labels</code>,
          })}
        </div>
      ))}
    </Notice>
  );
}

export function Onboarding({ view, name }: { view: EntityView; name: string }) {
  const t = useText();
  const { onboarding, workloads, clusters } = view;
  const { selector, managed, problems, file } = onboarding;
  const isOnboarded =
    (managed && selector !== undefined) ||
    workloads.some(workload => workload.managed && isOwned(workload));
  const hasLooked =
    clusters.some(({ state }) => state === 'ready') &&
    !clusters.some(({ state }) => state === 'connecting');
  return (
    <>
      {problems.length > 0 && (
        <Notice severity="error" title={t('tab.unreadableAnnotation')}>
          {problems.map(problem => (
            <div key={problem}>{problem}</div>
          ))}
          {file && <div>{t('tab.correct', { file: <code>{file}</code> })}</div>}
        </Notice>
      )}
      {!isOnboarded && problems.length === 0 && (
        <NotOnboarded view={view} name={name} />
      )}
      {selector && workloads.length === 0 && hasLooked && (
        <NoMatch view={view} />
      )}
    </>
  );
}
