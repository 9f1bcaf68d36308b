import { Switch } from '@material-ui/core';
import Typography from '@material-ui/core/Typography';
import { WorkloadView } from '@napwake/backstage-plugin-napwake-common';
import { ExplainedButton } from '../parts/Explained';
import { Muted } from '../parts/Muted';
import { Row } from '../parts/Row';
import { Controls, isPaused, offerOf } from '../requests/offers';
import { useText } from '../text/words';
import { headline } from './Summary';

/** It is on while anything runs that can be paused, so that a press meant to pause never wakes. */
export function EnvironmentSwitch({
  name,
  workloads,
  controls,
}: {
  name: string;
  workloads: WorkloadView[];
  controls: Controls;
}) {
  const t = useText();
  const [pause, wake] = [
    offerOf(t, 'pause', workloads, controls),
    offerOf(t, 'wake', workloads, controls),
  ];
  const asleep = workloads.filter(isPaused).length;
  const isOn =
    asleep === 0 ||
    workloads.some(
      ({ isRunning, actions }) => isRunning && actions.pause.allowed,
    );
  const [kind, flip] = isOn
    ? (['pause', pause] as const)
    : (['wake', wake] as const);
  const why = controls.busy ? t('parts.busy') : flip.why;
  return (
    <Row>
      {flip.why && <Muted>{flip.why}</Muted>}
      {isOn && asleep > 0 && (
        <ExplainedButton
          size="small"
          why={controls.busy ? why : wake.why}
          onClick={() =>
            controls.start({ kind: 'wake', workloads: wake.workloads })
          }
        >
          {t('tab.wakeTheRest', { count: asleep })}
        </ExplainedButton>
      )}
      <Typography variant="body2">{headline(t, workloads)}</Typography>
      <Switch
        color="primary"
        checked={isOn}
        disabled={flip.why !== undefined}
        onChange={() =>
          why ?? controls.start({ kind, workloads: flip.workloads })
        }
        inputProps={{
          role: 'switch',
          'aria-checked': isOn,
          'aria-label': t('tab.isAwake', { name }),
        }}
      />
    </Row>
  );
}
