import { parseEntityRef } from '@backstage/catalog-model';
import {
  EntityView,
  NAPWAKE_MANAGED_ANNOTATION,
} from '@napwake/backstage-plugin-napwake-common';
import { DRY_RUN, placeKey } from '@napwake/core';
import { ProposeChange } from '../changes/ProposeChange';
import { Notice } from '../parts/Notice';
import { Snippet } from '../parts/Snippet';
import { fullName } from '../parts/words';

function NotOnboarded({
  view: { onboarding, entityRef },
  name,
}: {
  view: EntityView;
  name: string;
}) {
  const annotations = [
    ...(onboarding.selector
      ? []
      : [`backstage.io/kubernetes-id: ${JSON.stringify(name)}`]),
    `${NAPWAKE_MANAGED_ANNOTATION}: "true"`,
    `${DRY_RUN}: "true"`,
  ];
  return (
    <Notice severity="info" title="Not onboarded">
      <div>
        To opt in, add these lines to{' '}
        <code>{onboarding.file ?? 'its catalog-info.yaml'}</code>. Dry-run
        scales nothing: remove that line when you are ready for real pauses.
      </div>
      <Snippet
        name="the annotations"
        text={`metadata:\n  annotations:\n${annotations.map(line => `    ${line}\n`).join('')}`}
      />
      <ProposeChange subject={parseEntityRef(entityRef)} change="onboard" />
    </Notice>
  );
}

function NoMatch({
  view: { onboarding, labelledOnPodsOnly },
}: {
  view: EntityView;
}) {
  const { selector, namespaces, cluster } = onboarding;
  return (
    <Notice severity="warning" title="No matching workloads">
      <div>
        No workload has labels that match <code>{selector}</code> in{' '}
        {namespaces ? namespaces.join(' or ') : 'any namespace'} of{' '}
        {cluster ?? 'any cluster that answered'}.
      </div>
      {labelledOnPodsOnly.map(workload => (
        <div key={placeKey(workload)}>
          The {fullName(workload)} has them on its pod template only. Add them
          to the {workload.kind}'s own <code>metadata.labels</code> too.
        </div>
      ))}
    </Notice>
  );
}

export function Onboarding({ view, name }: { view: EntityView; name: string }) {
  const { onboarding, workloads, clusters } = view;
  const { selector, managed, problems, file } = onboarding;
  const isOnboarded =
    (managed && selector !== undefined) ||
    workloads.some(workload => workload.managed);
  const hasLooked =
    clusters.some(({ state }) => state === 'ready') &&
    !clusters.some(({ state }) => state === 'connecting');
  return (
    <>
      {problems.length > 0 && (
        <Notice severity="error" title="An annotation cannot be read">
          {problems.map(problem => (
            <div key={problem}>{problem}</div>
          ))}
          {file && (
            <div>
              Correct it in <code>{file}</code>.
            </div>
          )}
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
