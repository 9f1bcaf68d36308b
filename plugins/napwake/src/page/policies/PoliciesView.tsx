import Box from '@material-ui/core/Box';
import Button from '@material-ui/core/Button';
import { PolicyView } from '@napwake/core';
import { useState } from 'react';
import { loadPolicies } from '../../data/loads';
import { useClient } from '../../data/useClient';
import { useLive } from '../../data/useLive';
import { ConfirmButton } from '../../parts/ConfirmButton';
import { Disclosure } from '../../parts/Disclosure';
import { ExplainedButton } from '../../parts/Explained';
import { Loaded } from '../../parts/Loaded';
import { Muted } from '../../parts/Muted';
import { Notice } from '../../parts/Notice';
import { Panel } from '../../parts/Panel';
import { Row } from '../../parts/Row';
import { Snippet } from '../../parts/Snippet';
import { Stack } from '../../parts/Stack';
import { ClusterNotices } from '../../tab/ClusterNotices';
import { denialIn } from '../../text/times';
import { shortRef, Translate, useText } from '../../text/words';
import { draftOf, newDraft, useDraft } from './draft';
import { EmergencySwitch } from './EmergencyStop';
import { PolicyEditor } from './PolicyEditor';
import { PolicySummary } from './PolicySummary';
import { manifestOf } from './policyText';

const describe = (
  t: Translate,
  { cluster, source, savedBy, inForce, matches }: PolicyView,
  isHeard: boolean,
) =>
  [
    inForce
      ? t(isHeard ? 'count.matches' : 'count.lastMatched', {
          count: matches,
          cluster,
        })
      : t(`page.ignored.${source}`, { cluster }),
    source === 'git' && t('page.fromGitRead'),
    source === 'portal' &&
      (savedBy
        ? t('policy.savedBy', { by: shortRef(savedBy) })
        : t('page.changedElsewhere')),
  ]
    .filter(Boolean)
    .join(' ');

export function PoliciesView() {
  const t = useText();
  const client = useClient();
  const live = useLive(loadPolicies);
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
      {({ policies, write, clusters = [] }) => {
        const denial = denialIn(write);
        const heard = clusters
          .filter(({ state }) => state === 'ready')
          .map(({ name }) => name);
        const cluster = heard[0] ?? clusters[0]?.name;
        return (
          <>
            <ClusterNotices clusters={clusters} />
            <EmergencySwitch denial={denial} />
            <Row gap={2} isSpread>
              <Muted>
                {policies.length > 0
                  ? t('page.highestWins')
                  : t(
                      heard.length < clusters.length
                        ? 'page.noPolicyKnown'
                        : 'page.noPolicies',
                    )}{' '}
                {denial}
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
                subtitle={describe(t, policy, heard.includes(policy.cluster))}
                action={
                  policy.source === 'portal' && buttonsFor(policy, denial)
                }
              >
                {policy.problems.length > 0 && (
                  <Notice severity="warning">
                    {policy.problems.join(' ')}
                  </Notice>
                )}
                <PolicySummary spec={policy.spec} />
                <Disclosure title={t('policy.view.git')}>
                  <Stack gap={1}>
                    <Muted>{t('policy.gitNote')}</Muted>
                    <Snippet
                      name={t('policy.forGit', { name: policy.name })}
                      text={manifestOf(policy.name, policy.spec)}
                    />
                  </Stack>
                </Disclosure>
              </Panel>
            ))}
            {draft && write.allowed && (
              <PolicyEditor
                draft={draft}
                clusters={clusters.map(({ name }) => name)}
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
