import Box from '@material-ui/core/Box';
import Button from '@material-ui/core/Button';
import { PolicyView } from '@napwake/core';
import { useState } from 'react';
import { loadPolicies, loadSummary } from '../../data/loads';
import { useClient } from '../../data/useClient';
import { COSTLY_GAP_MS, useLive } from '../../data/useLive';
import { ConfirmButton } from '../../parts/ConfirmButton';
import { ExplainedButton } from '../../parts/Explained';
import { Loaded } from '../../parts/Loaded';
import { Muted } from '../../parts/Muted';
import { Notice } from '../../parts/Notice';
import { Panel } from '../../parts/Panel';
import { Row } from '../../parts/Row';
import { Snippet } from '../../parts/Snippet';
import { denialIn } from '../../text/times';
import { shortRef, Translate, useText } from '../../text/words';
import { draftOf, newDraft, useDraft } from './draft';
import { EmergencySwitch } from './EmergencyStop';
import { PolicyEditor } from './PolicyEditor';
import { manifestOf } from './policyText';

const describe = (
  t: Translate,
  { cluster, source, savedBy, inForce, matches }: PolicyView,
) =>
  [
    t('page.ofCluster', { cluster }),
    source === 'git' ? t('page.fromGitRead') : t('page.fromPortal'),
    savedBy && t('policy.savedBy', { by: shortRef(savedBy) }),
    inForce
      ? t('count.matches', { count: matches })
      : t('page.ignoredBecauseSource'),
  ]
    .filter(Boolean)
    .join(' · ');

export function PoliciesView() {
  const t = useText();
  const client = useClient();
  const live = useLive(loadPolicies);
  const { value: summary } = useLive(loadSummary, COSTLY_GAP_MS);
  const [draft, setDraft] = useDraft();
  const [deleted, setDeleted] = useState<PolicyView>();
  const remove = async (policy: PolicyView) => {
    await client.deletePolicy(policy.cluster, policy.name, policy.version);
    setDeleted(policy);
    live.refresh();
  };
  const buttonsFor = (policy: PolicyView, denial: string | undefined) => (
    <Box display="flex" gridGap={8}>
      <ExplainedButton
        variant="outlined"
        size="small"
        why={denial}
        onClick={() => setDraft(draftOf(policy))}
      >
        {t('page.edit')}
      </ExplainedButton>
      <ConfirmButton
        verb={t('page.delete')}
        question={t('page.deleteName', { name: policy.name })}
        consequence={t('page.workloadsFallBack')}
        why={denial}
        act={() => remove(policy)}
      />
    </Box>
  );
  return (
    <Loaded live={live} what={t('page.policies')}>
      {({ policies, write }) => {
        const denial = denialIn(write);
        const [cluster] = summary?.clusters ?? [];
        return (
          <>
            <Row gap={2} isSpread>
              <Muted>
                {t('page.policyGivesSettings')} {denial}
              </Muted>
              <ExplainedButton
                variant="contained"
                why={denial ?? (cluster ? undefined : t('tab.noClusters'))}
                onClick={() => setDraft(newDraft(cluster ?? ''))}
              >
                {t('page.newPolicy')}
              </ExplainedButton>
            </Row>
            {deleted &&
              !policies.some(
                one =>
                  one.cluster === deleted.cluster && one.name === deleted.name,
              ) && (
                <Notice
                  severity="info"
                  action={
                    <Button
                      color="inherit"
                      size="small"
                      onClick={() =>
                        setDraft(draftOf({ ...deleted, version: '' }))
                      }
                    >
                      {t('policy.undo')}
                    </Button>
                  }
                >
                  {t('policy.deleted', { name: deleted.name })}
                </Notice>
              )}
            {policies.map(policy => (
              <Panel
                key={`${policy.cluster}/${policy.name}`}
                title={policy.name}
                subtitle={describe(t, policy)}
                action={
                  policy.source === 'portal' && buttonsFor(policy, denial)
                }
              >
                {policy.problems.length > 0 && (
                  <Notice severity="warning">
                    {policy.problems.join(' ')}
                  </Notice>
                )}
                <Snippet
                  name={t('policy.forGit', { name: policy.name })}
                  text={manifestOf(policy.name, policy.spec)}
                />
              </Panel>
            ))}
            <EmergencySwitch denial={denial} />
            {draft && write.allowed && (
              <PolicyEditor
                draft={draft}
                clusters={summary?.clusters ?? []}
                policies={policies}
                onChange={setDraft}
                onSent={live.refresh}
              />
            )}
          </>
        );
      }}
    </Loaded>
  );
}
