import { Link } from '@backstage/core-components';
import { ChangeSubject } from '@napwake/backstage-plugin-napwake-common';
import { PullRequest } from '@napwake/core';
import { useCallback } from 'react';
import { NapwakeApi } from '../data/api';
import { messageOf } from '../data/useClient';
import { useLive } from '../data/useLive';
import { Muted } from '../parts/Muted';
import { Time } from '../parts/Time';
import { denialIn } from '../text/times';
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

/** The requests that were opened for a subject's changes, and whether the caller may open another. */
export function usePullRequests(subject: ChangeSubject) {
  const key = JSON.stringify(subject);
  const { value, error, refresh } = useLive(
    useCallback(
      (client: NapwakeApi) => client.listPullRequests(JSON.parse(key)),
      [key],
    ),
    GAP_MS,
  );
  return {
    refresh,
    isKnown: Boolean(value ?? error),
    denial: value?.propose && denialIn(value.propose),
    requests: (value?.pullRequests ?? []).map((request): PullRequest =>
      error
        ? { ...request, state: 'unknown', problem: messageOf(error) }
        : request,
    ),
  };
}

export type PullRequests = ReturnType<typeof usePullRequests>;
