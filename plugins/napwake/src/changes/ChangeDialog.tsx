import { Link, Progress } from '@backstage/core-components';
import Button from '@material-ui/core/Button';
import Dialog from '@material-ui/core/Dialog';
import DialogActions from '@material-ui/core/DialogActions';
import DialogContent from '@material-ui/core/DialogContent';
import DialogTitle from '@material-ui/core/DialogTitle';
import Typography from '@material-ui/core/Typography';
import { ChangePreview } from '@napwake/backstage-plugin-napwake-common';
import { PullRequest } from '@napwake/core';
import { useState } from 'react';
import useAsyncFn from 'react-use/esm/useAsyncFn';
import useAsyncRetry from 'react-use/esm/useAsyncRetry';
import { messageOf } from '../data/useClient';
import { download } from '../parts/download';
import { ExplainedButton } from '../parts/Explained';
import { useLook } from '../parts/Frame';
import { Muted } from '../parts/Muted';
import { Notice } from '../parts/Notice';
import { Snippet } from '../parts/Snippet';
import { Stack } from '../parts/Stack';
import { useText } from '../text/words';
import { Diff } from './Diff';
import { ProofDetails } from './ProofDetails';

function Refused({
  preview: { why, candidates, snippet },
  command,
}: {
  preview: Extract<ChangePreview, { outcome: 'refused' }>;
  command?: string;
}) {
  const t = useText();
  return (
    <>
      <Notice severity="warning" title={t('changes.napwakeCannotMake')}>
        <div>{why}</div>
        {candidates.map(place => (
          <code key={place}>{place}</code>
        ))}
      </Notice>
      {snippet && <Typography>{t('changes.makeByHand')}</Typography>}
      {snippet && <Snippet name={t('changes.change')} text={snippet} />}
      {!snippet && command && (
        <Typography>{t('changes.checkoutRepositoryMakes')}</Typography>
      )}
      {!snippet && command && (
        <Snippet name={t('changes.command')} text={command} />
      )}
    </>
  );
}

/** What the dialog shows and opens. */
export interface Proposal {
  /** For the patch's file. */
  name: string;
  /** Makes the same change in a checkout. */
  command?: string;
  /** What to know before merging it. */
  warning?: string;
  preview(mayReachOthers: boolean): Promise<ChangePreview>;
  open(digest: string, mayReachOthers: boolean): Promise<PullRequest>;
}

export function ChangeDialog({
  proposal,
  onClose,
}: {
  proposal: Proposal;
  onClose(): void;
}) {
  const t = useText();
  const [mayReachOthers, setMayReachOthers] = useState(false);
  const { value, error, loading, retry } = useAsyncRetry(
    () => proposal.preview(mayReachOthers),
    [mayReachOthers],
  );
  const preview = loading ? undefined : value;
  const edits = preview?.outcome === 'edits' ? preview : undefined;
  const refused = preview?.outcome === 'refused' ? preview : undefined;
  const [opening, open] = useAsyncFn(
    async (digest: string) => {
      try {
        return await proposal.open(digest, mayReachOthers);
      } catch (failure) {
        // The file may have changed, or the request may be open after all.
        retry();
        throw failure;
      }
    },
    [mayReachOthers, retry],
  );
  const url = opening.value?.url ?? edits?.url;
  const failure = url || loading ? undefined : (error ?? opening.error);
  const isWorthRetrying =
    !loading &&
    (error ||
      refused?.reason === 'unreachable' ||
      edits?.open.allowed === false);

  return (
    <Dialog
      className={useLook().look}
      open
      onClose={onClose}
      fullWidth
      maxWidth="md"
      aria-labelledby="napwake-change-title"
    >
      <DialogTitle id="napwake-change-title">
        {edits?.title ?? t('changes.openPullRequest')}
      </DialogTitle>
      <DialogContent>
        <Stack>
          {(loading || opening.loading) && (
            <Progress aria-label={t('changes.readingRepository')} />
          )}
          {failure && <Notice severity="error">{messageOf(failure)}</Notice>}
          {url && (
            <Notice severity="success">
              <div>
                {opening.value?.isNew
                  ? t('changes.opened')
                  : t('changes.alreadyOpen')}{' '}
                <Link to={url}>{url}</Link>
              </div>
            </Notice>
          )}
          {refused && <Refused preview={refused} command={proposal.command} />}
          {preview?.outcome === 'unchanged' && (
            <Notice severity="info">
              {t('changes.hasChangeAlready', {
                repository: preview.repository,
              })}
            </Notice>
          )}
          {edits && (
            <>
              {[edits.warning, proposal.warning].map(
                warning =>
                  warning && (
                    <Notice key={warning} severity="warning">
                      {warning}
                    </Notice>
                  ),
              )}
              {!edits.open.allowed && (
                <Notice severity="info">
                  {t('changes.downloadPatchApply', {
                    reason: edits.open.reason,
                  })}
                </Notice>
              )}
              <Typography>
                {t('changes.inRepository', { repository: edits.repository })}
              </Typography>
              <Diff text={edits.diff} />
              <ProofDetails preview={edits} />
              {edits.notes.map(note => (
                <Muted key={note}>{note}</Muted>
              ))}
            </>
          )}
        </Stack>
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose}>{t('changes.close')}</Button>
        {isWorthRetrying && <Button onClick={retry}>{t('parts.retry')}</Button>}
        {refused?.mayReachOthers && (
          <Button onClick={() => setMayReachOthers(true)}>
            {t('changes.mayReachOthers')}
          </Button>
        )}
        {edits && (
          <Button
            onClick={() =>
              download(new Blob([edits.diff]), `napwake-${proposal.name}.patch`)
            }
          >
            {t('changes.downloadPatch')}
          </Button>
        )}
        {edits?.open.allowed && !url && (
          <ExplainedButton
            variant="contained"
            why={opening.loading ? t('parts.busy') : undefined}
            onClick={() => open(edits.digest)}
          >
            {t('changes.confirmOpen')}
          </ExplainedButton>
        )}
      </DialogActions>
    </Dialog>
  );
}
