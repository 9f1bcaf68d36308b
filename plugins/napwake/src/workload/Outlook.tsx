import Box from '@material-ui/core/Box';
import { WorkloadView } from '@napwake/backstage-plugin-napwake-common';
import { RelativeTime } from '../parts/Time';
import { sayHere } from '../text/times';
import { capitalised, useText } from '../text/words';

export const stateOf = ({ state, asOf }: WorkloadView) =>
  asOf ? 'unknown' : state;

/** What happens next, or for a cluster that does not answer, what was last seen. */
export function Outlook({
  workload: { asOf, state, message, facts, droppedFrom },
}: {
  workload: WorkloadView;
}) {
  const t = useText();
  return asOf ? (
    t('workload.lastSeen', {
      state: t(`state.${state}`),
      time: <RelativeTime iso={asOf} isPast />,
    })
  ) : (
    <>
      {capitalised(sayHere(message, facts.message))}
      {droppedFrom && (
        <Box component="strong" display="block">
          {t('changes.droppedLine', { from: String(droppedFrom) })}
        </Box>
      )}
    </>
  );
}
