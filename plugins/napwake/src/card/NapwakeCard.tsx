import { InfoCard, Link } from '@backstage/core-components';
import Typography from '@material-ui/core/Typography';
import { placeKey } from '@napwake/core';
import { useEntityView } from '../data/useEntityView';
import { Loaded } from '../parts/Loaded';
import { Muted } from '../parts/Muted';
import { StateLabel } from '../parts/StateLabel';
import { capitalised, counted } from '../parts/words';
import { conflictOf } from '../workload/conditions';

const SHOWN = 3;

export function NapwakeCard() {
  const { live } = useEntityView();
  return (
    <InfoCard title="Napwake">
      <Loaded live={live} what="the workloads">
        {({ workloads }) => {
          const managed = workloads.filter(
            workload => workload.managed && workload.writable,
          );
          return (
            <>
              {managed.length === 0 && (
                <Muted>Napwake pauses none of its workloads.</Muted>
              )}
              {managed.slice(0, SHOWN).map(workload => (
                <div key={placeKey(workload)}>
                  <Typography component="div">
                    <StateLabel state={workload.state} />
                  </Typography>
                  <Muted>
                    {workload.name} in {workload.namespace}.{' '}
                    {capitalised(workload.message)}
                  </Muted>
                </div>
              ))}
              {managed.length > SHOWN && (
                <Muted>
                  And {counted(managed.length - SHOWN, 'more workload')}.
                </Muted>
              )}
              <Link to="napwake">
                {managed.some(conflictOf)
                  ? 'GitOps undid a pause: see the fix'
                  : 'Pause, wake and history'}
              </Link>
            </>
          );
        }}
      </Loaded>
    </InfoCard>
  );
}
