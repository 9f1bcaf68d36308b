import { ChangeSubject } from '@napwake/backstage-plugin-napwake-common';
import { kindAndName, shellCommand } from '@napwake/core';
import { ReactNode, useState } from 'react';
import { useClient } from '../data/useClient';
import { ExplainedButton } from '../parts/Explained';
import { Muted } from '../parts/Muted';
import { Row } from '../parts/Row';
import { useText } from '../text/words';
import { ChangeDialog, Proposal } from './ChangeDialog';
import { PullRequests, RequestStatus, usePullRequests } from './RequestStatus';

/** The button for a pull request. Its children are drawn anew after each visit to the dialog. */
export function ProposeButton({
  proposal,
  label,
  denial,
  onClosed,
  children,
}: {
  proposal: Proposal;
  label?: string;
  denial?: string;
  onClosed?(): void;
  children: ReactNode;
}) {
  const t = useText();
  const [isOpen, setOpen] = useState(false);
  return (
    <Row gap={1.5}>
      <ExplainedButton
        variant="contained"
        color="primary"
        size="small"
        why={denial}
        onClick={() => setOpen(true)}
      >
        {label ?? t('changes.openPullRequest')}
      </ExplainedButton>
      {denial && <Muted>{denial}</Muted>}
      {isOpen ? (
        <ChangeDialog
          proposal={proposal}
          onClose={() => {
            setOpen(false);
            onClosed?.();
          }}
        />
      ) : (
        children
      )}
    </Row>
  );
}

function commandFor(
  subject: ChangeSubject,
  change: string,
): string | undefined {
  return 'cluster' in subject
    ? shellCommand(
        'kubectl',
        'napwake',
        'fix',
        kindAndName(subject),
        '-n',
        subject.namespace,
        '--change',
        change,
        '--repo',
        '.',
        '--write',
      )
    : undefined;
}

interface Props {
  subject: ChangeSubject;
  change: string;
  label?: string;
  warning?: string;
}

/** The button for one change, and what has become of the request that it last opened. */
export function ChangeButton({
  subject,
  change,
  label,
  warning,
  pullRequests: { isKnown, denial, requests, refresh },
}: Props & { pullRequests: PullRequests }) {
  const t = useText();
  const client = useClient();
  const proposal: Proposal = {
    name: change,
    command: commandFor(subject, change),
    warning,
    preview: mayReachOthers =>
      client.previewChange(subject, change, mayReachOthers),
    open: (digest, mayReachOthers) =>
      client.openPullRequest(subject, change, digest, mayReachOthers),
  };
  const request = requests.find(one => one.change === change);
  return (
    <ProposeButton
      proposal={proposal}
      label={label}
      denial={isKnown ? denial : t('changes.checkingPermission')}
      onClosed={refresh}
    >
      {request && <RequestStatus request={request} />}
      {!request && isKnown && !denial && (
        <Muted>{t('changes.showsDiffFirst')}</Muted>
      )}
    </ProposeButton>
  );
}

export const ProposeChange = (props: Props) => (
  <ChangeButton {...props} pullRequests={usePullRequests(props.subject)} />
);
