import { describeVisitor, placeOf, robotOf, WorkloadView } from '@napwake/core';
import useAsyncFn from 'react-use/esm/useAsyncFn';
import { messageOf, useClient } from '../data/useClient';
import { ExplainedButton } from '../parts/Explained';
import { Muted } from '../parts/Muted';
import { Notice } from '../parts/Notice';
import { Row } from '../parts/Row';
import { Stack } from '../parts/Stack';
import { useText } from '../text/words';

/** Who woke it through the doorman, with the way to stop that caller from doing so again. */
export function LastCaller({
  workload,
  denial,
}: {
  workload: WorkloadView;
  denial?: string;
}) {
  const t = useText();
  const client = useClient();
  const visitor = workload.lastWake?.visitor;
  const robots =
    workload.settings
      .find(({ name }) => name === 'robots')
      ?.value.split('\n') ?? [];
  const [{ value: saved, loading, error }, save] = useAsyncFn(
    (robot: string, on: boolean) =>
      client
        .setRobot(placeOf(workload), robot, on)
        .then(answer => ({ ...answer, over: robots.join() })),
    [client, workload, robots.join()],
  );
  if (!visitor) return null;
  const robot = robotOf(visitor);
  // The answer counts until the page has heard of the change.
  const isListed = (
    saved?.over === robots.join() ? saved.robots : robots
  ).includes(robot);
  return (
    <Stack gap={1}>
      <Row isSpread>
        <Muted>
          {t('robots.woken', { visitor: describeVisitor(visitor) })}{' '}
          {isListed && t('robots.isRobot')}
        </Muted>
        <ExplainedButton
          variant="outlined"
          size="small"
          why={loading ? t('parts.busy') : denial}
          onClick={() => save(robot, !isListed)}
        >
          {isListed ? t('robots.undo') : t('robots.make')}
        </ExplainedButton>
      </Row>
      {error && !loading && (
        <Notice severity="error">{messageOf(error)}</Notice>
      )}
    </Stack>
  );
}
