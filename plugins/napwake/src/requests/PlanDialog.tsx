import Button from '@material-ui/core/Button';
import Checkbox from '@material-ui/core/Checkbox';
import FormControlLabel from '@material-ui/core/FormControlLabel';
import Typography from '@material-ui/core/Typography';
import { WorkloadId } from '@napwake/backstage-plugin-napwake-common';
import {
  EntityOutcomes,
  isSameJson,
  Outcome,
  parseEndOfPause,
  placeKey,
  placeOf,
  RequestKind,
} from '@napwake/core';
import { useState } from 'react';
import { useNow } from '../data/useNow';
import { ActionDialog } from '../parts/ActionDialog';
import { firstReason } from '../parts/Explained';
import { FutureTimeField } from '../parts/FutureTimeField';
import { Loaded } from '../parts/Loaded';
import { Notice } from '../parts/Notice';
import { Stack } from '../parts/Stack';
import { formatResources } from '../text/amounts';
import { readersZone, sayHere, timeHere } from '../text/times';
import { fullName, useText } from '../text/words';
import { Intent, usePlan } from './usePlan';

const cancelsRetry = ({ fact }: Outcome) => fact?.code === 'retry-cancelled';

const isDone = (one: Outcome) =>
  (one.outcome !== 'refused' && one.outcome !== 'unchanged') ||
  cancelsRetry(one);

const doneIn = (outcomes: Outcome[] = []) =>
  outcomes.filter(isDone).map(placeOf);

const lossesIn = (one: Outcome) => [
  placeKey(one),
  one.plan?.losses?.map(({ fact }) => fact.code),
];

/** What a person agrees to with the button. */
const stakesIn = (plan: EntityOutcomes | undefined) =>
  (plan?.outcomes ?? [])
    .filter(isDone)
    .map(one => [lossesIn(one), one.plan?.keptAwake]);

function verbOf(one: Outcome) {
  const { outcome, plan } = one;
  if (cancelsRetry(one)) return 'keepsAwake';
  if (outcome === 'woken') return 'wakes';
  if (outcome === 'pending') return 'waits';
  if (outcome === 'unchanged') return 'leaves';
  if (outcome === 'refused')
    return plan && ['awake', 'idle'].includes(plan.state)
      ? 'leavesRunning'
      : 'leaves';
  if (plan?.way === 'shrink') return 'shrinks';
  return plan?.floor ? 'lowers' : 'stops';
}

function Line({ outcome }: { outcome: Outcome }) {
  const t = useText();
  const losses = outcome.plan?.losses ?? [];
  return (
    <Stack gap={0.5}>
      <Typography variant="body2">
        <strong>{t(`plan.${verbOf(outcome)}`)}</strong> {fullName(t, outcome)}:{' '}
        {outcome.fact?.code !== 'losses-unconfirmed' &&
          sayHere(outcome.message, outcome.fact)}
      </Typography>
      {losses.map(({ message, fact }) => (
        <Notice key={fact.code} severity="error">
          {sayHere(message, fact)}
        </Notice>
      ))}
      {outcome.warning && <Notice severity="warning">{outcome.warning}</Notice>}
    </Stack>
  );
}

function Others({
  kind,
  outcomes,
  onAdd,
}: {
  kind: RequestKind;
  outcomes: Outcome[];
  onAdd(others: WorkloadId[]): void;
}) {
  const t = useText();
  const others = [
    ...new Map(
      outcomes
        .flatMap(({ plan }) => plan?.others ?? [])
        .map(other => [placeKey(other), other]),
    ).values(),
  ];
  if (others.length === 0) return null;
  const names = others.map(other => fullName(t, other)).join(', ');
  return (
    <Notice severity="info">
      <div>
        {kind === 'pause'
          ? t('plan.neededBy', { names })
          : t('plan.wakeToo', { names })}
      </div>
      {kind === 'pause' && (
        <div>
          <Button
            color="inherit"
            variant="outlined"
            size="small"
            onClick={() => onAdd(others)}
          >
            {t('plan.takeAlong', { count: others.length })}
          </Button>
        </div>
      )}
    </Notice>
  );
}

function Frees({ outcomes }: { outcomes: Outcome[] }) {
  const t = useText();
  const each = outcomes.filter(isDone).flatMap(({ plan }) => plan?.frees ?? []);
  if (each.length === 0) return null;
  const total = each.reduce((a, b) => ({
    cpu: a.cpu + b.cpu,
    memory: a.memory + b.memory,
  }));
  return (
    <Typography variant="body2">
      {t('plan.frees', { resources: formatResources(t, total) })}
    </Typography>
  );
}

/** `end` is `null` for a time that is incomplete or has passed. */
function problemWith(end: string | null | undefined, now: number) {
  if (end === null || (end && Date.parse(end) <= now))
    return 'requests.untilMustBeAhead';
  return parseEndOfPause({ until: end }, now).ok
    ? undefined
    : 'requests.untilTooFar';
}

/** Shows the backend's own plan, and confirms exactly what it has shown. */
export function PlanDialog({
  intent: { kind, workloads: chosen, until: typedBefore },
  onConfirm,
  onCancel,
}: {
  intent: Intent;
  onConfirm(intent: Intent, leftOut: Outcome[]): void;
  onCancel(): void;
}) {
  const t = useText();
  const [workloads, setWorkloads] = useState(chosen);
  const [end, setEnd] = useState<string | null | undefined>(typedBefore);
  const problem = problemWith(end, useNow());
  const until = problem ? undefined : (end ?? undefined);
  const note = until
    ? t('requests.untilChosen', { time: timeHere(Date.parse(until)) })
    : t('requests.untilNote', { zone: readersZone() });
  const [confirmed, confirm] = useState<string>();
  const force = confirmed === undefined ? undefined : true;
  const live = usePlan({ kind, workloads, until, force });
  const [shown, show] = useState<EntityOutcomes>();
  // A new question starts with no answer, and its first is the one that is shown.
  if (!live.value !== !shown) show(live.value);
  // Until then the last one stays, so that the dialog does not jump while a time is typed.
  const [visible, keepVisible] = useState(shown);
  if (shown && shown !== visible) keepVisible(shown);
  const done = doneIn(visible?.outcomes);
  const hasChanged = !isSameJson(stakesIn(shown), stakesIn(live.value));
  const losing = shown?.outcomes.filter(({ plan }) => plan?.losses) ?? [];
  // A confirmation is for the losses that were on the screen, and for no later one.
  const losses = JSON.stringify(losing.map(lossesIn));
  if (shown && force && confirmed !== losses) confirm(undefined);
  const why = firstReason(
    !shown && t('plan.notYet'),
    hasChanged && t('plan.changed'),
    done.length === 0 && t('plan.nothing'),
    problem && t(problem),
  );
  return (
    <ActionDialog
      title={
        done.length > 0
          ? t(`plan.${kind}`, { count: done.length })
          : t(`verb.${kind}`)
      }
      verb={t(`verb.${kind}`)}
      why={why}
      footer={
        kind === 'pause' && (
          <FutureTimeField
            label={t('requests.until')}
            help={problem ? t(problem) : note}
            isBad={problem !== undefined}
            initial={typedBefore}
            onChange={setEnd}
          />
        )
      }
      onAct={() =>
        onConfirm(
          { kind, workloads: done, until, force },
          shown?.outcomes.filter(one => !isDone(one)) ?? [],
        )
      }
      onCancel={onCancel}
    >
      <Loaded live={{ ...live, value: visible }} what={t('plan.what')}>
        {({ outcomes }) => (
          <>
            {hasChanged && (
              <Notice
                severity="warning"
                action={
                  <Button
                    color="inherit"
                    size="small"
                    onClick={() => show(live.value)}
                  >
                    {t('plan.showNew')}
                  </Button>
                }
              >
                {t('plan.changed')}
              </Notice>
            )}
            <Others
              kind={kind}
              outcomes={outcomes}
              onAdd={others => setWorkloads([...workloads, ...others])}
            />
            <Frees outcomes={outcomes} />
            <Stack gap={1}>
              {outcomes
                .toSorted((a, b) => Number(isDone(b)) - Number(isDone(a)))
                .map(outcome => (
                  <Line key={placeKey(outcome)} outcome={outcome} />
                ))}
            </Stack>
          </>
        )}
      </Loaded>
      {(losing.length > 0 || force) && (
        <FormControlLabel
          label={t('plan.confirmLoss', { count: losing.length || 1 })}
          control={
            <Checkbox
              color="primary"
              checked={Boolean(force)}
              onChange={(_event, isOn) => confirm(isOn ? losses : undefined)}
            />
          }
        />
      )}
    </ActionDialog>
  );
}
