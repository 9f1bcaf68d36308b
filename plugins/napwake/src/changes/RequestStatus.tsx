import { Link } from '@backstage/core-components';
import { ChangeSubject } from '@napwake/backstage-plugin-napwake-common';
import { PullRequest } from '@napwake/core';
import { useCallback } from 'react';
import { NapwakeApi } from '../data/api';
import { messageOf } from '../data/useClient';
import { useLive } from '../data/useLive';
import { Muted } from '../parts/Muted';
import { Time } from '../parts/Time';
import { useText } from '../text/words';

const GAP_MS = 3000;

export function RequestStatus({
  request: { url, time, state = 'unknown', problem },
}: {
  request: PullRequest;
}) {
  const t = useText();
  const parts = {
    link: <Link to={url}>{t('changes.pullRequest')}</Link>,
    time: <Time iso={time} />,
  };
  return (
    <Muted>
      {t(`changes.state.${state}`, parts)} {problem}
    </Muted>
  );
}

/** Follows the requests that were opened for some of a subject's changes. */
export function Requests({
  subject,
  isShown,
}: {
  subject: ChangeSubject;
  isShown(change: string): boolean;
}) {
  const key = JSON.stringify(subject);
  const { value, error } = useLive(
    useCallback(
      (client: NapwakeApi) => client.listPullRequests(JSON.parse(key)),
      [key],
    ),
    GAP_MS,
  );
  return (
    <>
      {value?.pullRequests
        .filter(({ change }) => isShown(change))
        .map(request => (
          <RequestStatus
            key={request.change}
            request={
              error
                ? { ...request, state: 'unknown', problem: messageOf(error) }
                : request
            }
          />
        ))}
    </>
  );
}
