import Button from '@material-ui/core/Button';
import Divider from '@material-ui/core/Divider';
import Typography from '@material-ui/core/Typography';
import { POLICY_NAME, PolicySpec, PolicyView } from '@napwake/core';
import { useState } from 'react';
import useAsyncFn from 'react-use/esm/useAsyncFn';
import { messageOf, useClient } from '../../data/useClient';
import { ActionDialog } from '../../parts/ActionDialog';
import { Choice } from '../../parts/Choice';
import { firstReason } from '../../parts/Explained';
import { Field } from '../../parts/Field';
import { Muted } from '../../parts/Muted';
import { Notice } from '../../parts/Notice';
import { Columns } from '../../parts/Row';
import { Snippet } from '../../parts/Snippet';
import { TabBar } from '../../parts/TabBar';
import { useText } from '../../text/words';
import { isRefusedInput } from '../refusedInput';
import { Draft } from './draft';
import { EditConflict } from './EditConflict';
import { problemsIn } from './fields';
import { PolicyForm } from './PolicyForm';
import { manifestOf, readPolicyText, specText } from './policyText';
import { Preview, warningsOf } from './Preview';
import { usePreview } from './usePreview';

const VIEWS = ['form', 'yaml', 'git'] as const;

const scrollTo = (element: HTMLElement | null) =>
  element?.scrollIntoView({ block: 'nearest' });

/** `policies` are those that exist now. */
export function PolicyEditor({
  draft,
  clusters,
  policies,
  onChange,
  onSent,
}: {
  draft: Draft;
  clusters: string[];
  policies: PolicyView[];
  onChange(draft: Draft | null): void;
  onSent(): void;
}) {
  const t = useText();
  const client = useClient();
  const { cluster, text, opened } = draft;
  const isNew = opened.version === '';
  const read = readPolicyText(t, text);
  const { spec, name: named } = read.ok
    ? read.value
    : { spec: undefined, name: undefined };
  const name = (isNew && named) || draft.name;
  const previewName = POLICY_NAME.test(name) ? name : 'new-policy';
  const fieldProblems = spec ? problemsIn(t, spec) : [];
  const { preview, error, retry } = usePreview(
    cluster,
    previewName,
    fieldProblems.length === 0 ? spec : undefined,
  );
  const [chosenView, setView] = useState(spec ? 'form' : 'yaml');
  const [isLeaving, setLeaving] = useState(false);
  const [sentFor, setSentFor] = useState<string>();
  const [saving, save] = useAsyncFn(
    (given: PolicySpec) =>
      client
        .savePolicy(cluster, name, given, opened.version)
        .then(() => onChange(null))
        .finally(onSent),
    [cluster, name, opened.version, onChange, onSent],
  );
  const view = spec ? chosenView : 'yaml';
  const current = policies.find(
    other => other.cluster === cluster && other.name === name,
  );
  const isTaken = isNew && current !== undefined && !saving.loading;
  const hasConflict =
    !isNew && current?.version !== opened.version && !saving.loading;
  const nameProblem = firstReason(
    name && !POLICY_NAME.test(name) && t('policy.badName'),
    isTaken && t('policy.nameTaken'),
  );
  const textProblem = firstReason(
    !read.ok && read.problem,
    !isNew && named && named !== name && t('policy.otherName', { name }),
    fieldProblems.map(one => `${one.title}: ${one.problem}`).join(' '),
    error && isRefusedInput(error) && messageOf(error),
  );
  // A field shows its own problem, but may have been scrolled out of sight.
  const marked = [
    ...(nameProblem ? [t('policy.name')] : []),
    ...(view === 'form' ? fieldProblems.map(({ title }) => title) : []),
    ...(view === 'yaml' && textProblem ? [t('policy.yaml')] : []),
  ];
  const problem = firstReason(
    marked.length > 0 && t('policy.correct', { fields: marked.join(', ') }),
    textProblem,
    error && messageOf(error),
  );
  const why = firstReason(
    saving.loading && t('parts.busy'),
    problem,
    !name && t('policy.needsName'),
    hasConflict && t('policy.settleFirst'),
    !preview && t('policy.checking'),
  );
  const warnings = preview ? warningsOf(t, preview) : [];
  const isEdited = text !== opened.text || (isNew && name !== '');
  return (
    <ActionDialog
      isWide
      title={
        isNew ? t('page.newPolicy') : t('policy.editIn', { name, cluster })
      }
      verb={t('policy.save')}
      why={why}
      onAct={() => {
        setSentFor(opened.version);
        if (spec) save(spec);
      }}
      onCancel={() => (isEdited ? setLeaving(true) : onChange(null))}
      footer={
        <>
          {hasConflict && <Muted>{t('policy.settleFirst')}</Muted>}
          {problem && (
            <Notice
              severity="error"
              action={
                error &&
                !isRefusedInput(error) && (
                  <Button color="inherit" size="small" onClick={retry}>
                    {t('parts.retry')}
                  </Button>
                )
              }
            >
              {problem}
            </Notice>
          )}
          {saving.error &&
            !saving.loading &&
            !hasConflict &&
            !isTaken &&
            sentFor === opened.version && (
              <Notice severity="error">{messageOf(saving.error)}</Notice>
            )}
          {warnings.length > 0 && (
            <Notice severity="warning">
              {warnings.map(warning => (
                <div key={warning}>{warning}</div>
              ))}
            </Notice>
          )}
        </>
      }
    >
      {hasConflict && (
        <div ref={scrollTo}>
          <EditConflict draft={draft} current={current} onChange={onChange} />
        </div>
      )}
      {isNew && (
        <Columns least={200}>
          <Field
            label={t('policy.name')}
            value={name}
            error={Boolean(nameProblem)}
            helperText={nameProblem ?? t('policy.hint.name')}
            onText={typed =>
              onChange({
                ...draft,
                name: typed,
                text: named && spec ? specText(spec) : text,
              })
            }
          />
          <Choice
            label={t('page.cluster')}
            value={cluster}
            help={t('policy.hint.cluster')}
            options={clusters.map(option => [option, option])}
            onChange={next => onChange({ ...draft, cluster: next })}
          />
        </Columns>
      )}
      <TabBar
        label={t('policy.views')}
        chosenId={view}
        onChoose={setView}
        tabs={VIEWS.filter(id => spec || id === 'yaml').map(id => ({
          id,
          title: t(`policy.view.${id}`),
        }))}
      />
      {view === 'form' && spec && (
        <PolicyForm
          key={opened.version}
          spec={spec}
          problems={fieldProblems}
          onChange={next => onChange({ ...draft, name, text: specText(next) })}
        />
      )}
      {view === 'yaml' && (
        <Field
          label={t('policy.yaml')}
          error={Boolean(textProblem)}
          helperText={textProblem ?? t('policy.yamlNote')}
          multiline
          minRows={10}
          value={text}
          onText={typed => {
            setView('yaml');
            onChange({ ...draft, text: typed });
          }}
          inputProps={{
            spellCheck: false,
            style: { font: '13px/1.5 monospace' },
          }}
        />
      )}
      {view === 'git' && spec && (
        <>
          <Muted>{t('policy.gitNote')}</Muted>
          <Snippet
            name={t('policy.forGit', { name: previewName })}
            text={manifestOf(previewName, spec)}
          />
        </>
      )}
      <Divider />
      {preview && <Preview preview={preview} name={previewName} />}
      {isLeaving && (
        <ActionDialog
          title={t('policy.discardQuestion')}
          verb={t('policy.discard')}
          onAct={() => onChange(null)}
          onCancel={() => setLeaving(false)}
        >
          <Typography>{t('policy.discardConsequence')}</Typography>
        </ActionDialog>
      )}
    </ActionDialog>
  );
}
