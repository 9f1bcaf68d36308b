import Button from '@material-ui/core/Button';
import { PolicyView } from '@napwake/core';
import { Diff } from '../../changes/Diff';
import { Notice } from '../../parts/Notice';
import { Row } from '../../parts/Row';
import { shortRef, useText } from '../../text/words';
import { Draft, draftOf } from './draft';
import { differenceBetween } from './policyText';

/** `current` is the policy as it is now, if it still exists. */
export function EditConflict({
  draft,
  current,
  onChange,
}: {
  draft: Draft;
  current: PolicyView | undefined;
  onChange(draft: Draft): void;
}) {
  const t = useText();
  const button = (label: string, next: Draft) => (
    <Button
      color="inherit"
      variant="outlined"
      size="small"
      onClick={() => onChange(next)}
    >
      {label}
    </Button>
  );
  if (!current)
    return (
      <Notice severity="warning" title={t('policy.deletedMeanwhile')}>
        <div>
          {button(t('policy.createAgain'), {
            ...draft,
            opened: { version: '', text: '' },
          })}
        </div>
      </Notice>
    );
  const theirs = draftOf(current);
  const difference = differenceBetween(t, theirs.text, draft.text);
  return (
    <Notice
      severity="warning"
      title={t('policy.changedMeanwhile', {
        by: current.savedBy ? shortRef(current.savedBy) : t('policy.somebody'),
      })}
    >
      <div>{t(difference ? 'policy.diffLegend' : 'policy.sameVersions')}</div>
      {difference && <Diff text={difference} />}
      <div>{t('policy.howToMerge')}</div>
      <Row>
        {button(t('policy.keepMine'), { ...draft, opened: theirs.opened })}
        {button(t('policy.takeTheirs'), theirs)}
      </Row>
    </Notice>
  );
}
