import { Switch } from '@material-ui/core';
import Typography from '@material-ui/core/Typography';
import { WorkloadView } from '@napwake/backstage-plugin-napwake-common';
import { ExplainedButton } from '../parts/Explained';
import { Muted } from '../parts/Muted';
import { Row } from '../parts/Row';
import { Controls, isPaused, offerOf } from '../requests/offers';
import { useText } from '../text/words';
import { headline } from './Summary';

/** It is on while nothing is asleep, so that turning it on always gives a whole environment. */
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
  const isOn = !workloads.some(isPaused);
  const kind = isOn ? 'pause' : 'wake';
  const [flip, rest] = [
    offerOf(t, kind, workloads, controls),
    offerOf(t, 'pause', workloads, controls),
  ];
  const why = controls.busy ? t('parts.busy') : flip.why;
  return (
    <Row>
      {flip.why && <Muted>{flip.why}</Muted>}
      {!isOn && !rest.why && (
        <ExplainedButton
          size="small"
          why={controls.busy ? why : undefined}
          onClick={() =>
            controls.start({ kind: 'pause', workloads: rest.workloads })
          }
        >
          {t('tab.pauseTheRest')}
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
