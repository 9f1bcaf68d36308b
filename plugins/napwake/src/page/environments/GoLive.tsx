import Typography from '@material-ui/core/Typography';
import { EnvironmentView } from '@napwake/core';
import { useState } from 'react';
import useAsyncFn from 'react-use/esm/useAsyncFn';
import { messageOf, useClient } from '../../data/useClient';
import { ActionDialog } from '../../parts/ActionDialog';
import { ConfirmButton } from '../../parts/ConfirmButton';
import { ExplainedButton, firstReason } from '../../parts/Explained';
import { FutureTimeField } from '../../parts/FutureTimeField';
import { Muted } from '../../parts/Muted';
import { Notice } from '../../parts/Notice';
import { readersZone } from '../../text/times';
import { fullName, useText } from '../../text/words';
import { nameOfEnvironment } from './cells';

function GoLiveDialog({
  environments,
  time: [at, setAt],
  onClose,
}: {
  environments: EnvironmentView[];
  time: ReturnType<typeof useState<string | null>>;
  onClose(isDone: boolean): void;
}) {
  const t = useText();
  const client = useClient();
  const [initial] = useState(at ?? undefined);
  const [{ value: refusals = [], loading }, act] = useAsyncFn(async () => {
    const lines = [];
    for (const environment of environments) {
      const name = nameOfEnvironment(t, environment);
      lines.push(
        ...(await client
          .enableEnvironment(environment, { at: at ?? undefined })
          .then(
            ({ outcomes }) =>
              outcomes
                .filter(({ outcome }) => outcome === 'refused')
                .map(one => `${fullName(t, one)}: ${one.message}`),
            error => [`${name}: ${messageOf(error)}`],
          )),
      );
    }
    if (lines.length === 0) onClose(true);
    return lines;
  }, [client, environments, at, onClose, t]);
  const namesOf = (some: EnvironmentView[]) =>
    some.map(one => nameOfEnvironment(t, one)).join(', ');
  const unready = environments.filter(({ isReady }) => !isReady);
  return (
    <ActionDialog
      title={t('environments.goLiveTitle', { count: environments.length })}
      verb={t('environments.goLiveVerb')}
      why={firstReason(
        loading && t('parts.busy'),
        at === null && t('environments.whenBad'),
      )}
      onAct={act}
      onCancel={() => onClose(false)}
    >
      <Typography>{t('environments.goLiveNote')}</Typography>
      <Muted>{namesOf(environments)}</Muted>
      {unready.length > 0 && (
        <Notice severity="warning">
          {t('environments.notReady', { names: namesOf(unready) })}
        </Notice>
      )}
      <FutureTimeField
        label={t('environments.when')}
        help={
          at === null
            ? t('environments.whenBad')
            : t('environments.whenNote', { zone: readersZone() })
        }
        isBad={at === null}
        initial={initial}
        onChange={setAt}
      />
      {refusals.length > 0 && !loading && (
        <Notice severity="error" title={t('environments.refused')}>
          {refusals.map(line => (
            <div key={line}>{line}</div>
          ))}
        </Notice>
      )}
    </ActionDialog>
  );
}

/** The dialog keeps the environments that it was opened with, and a time that was typed before it was cancelled. */
export function GoLiveButton({
  environments,
  onDone,
}: {
  environments: EnvironmentView[];
  onDone(): void;
}) {
  const t = useText();
  const [opened, setOpened] = useState<EnvironmentView[]>();
  const [at, setAt] = useState<string | null>();
  return (
    <>
      <ExplainedButton
        variant="contained"
        why={
          environments.length > 0 ? undefined : t('environments.selectFirst')
        }
        onClick={() => setOpened(environments)}
      >
        {t('environments.goLive')}
      </ExplainedButton>
      {opened && (
        <GoLiveDialog
          environments={opened}
          time={[at, setAt]}
          onClose={isDone => {
            setOpened(undefined);
            if (isDone || at === null) setAt(undefined);
            if (isDone) onDone();
          }}
        />
      )}
    </>
  );
}

export function CallOffButton({
  environment,
  onDone,
}: {
  environment: EnvironmentView;
  onDone(): void;
}) {
  const t = useText();
  const client = useClient();
  return (
    <ConfirmButton
      verb={t('environments.callOff')}
      question={t('environments.callOffTitle', {
        name: nameOfEnvironment(t, environment),
      })}
      consequence={t('environments.callOffNote')}
      act={() =>
        client.enableEnvironment(environment, { cancel: true }).then(onDone)
      }
    />
  );
}
