import { Fact, fact, MINUTE, namesOf, SECOND } from '../../model';
import { amend, answer } from '../decision/statusSteps';
import { run, Step } from '../decision/step';
import { pendingIn } from '../record/requests';
import { PauseCause } from '../record/status';
import { inTheWayOfPause, keptAwakeBy } from '../rules/dependents';
import { unconfirmedLosses } from '../rules/losses';
import { obstacleToPause } from '../rules/obstacles';
import { syncIn } from '../rules/release';
import { stagesOf } from '../stages/stages';
import { causeOfRequest, whyRequestIsRefused } from '../steps/completePause';

/** A pause asked for while no controller ran must not surprise anyone hours later. */
const REQUEST_LIFETIME = 10 * MINUTE;
/** A pause of a service and its database reaches the two as separate requests. */
const WAIT_FOR_COMPANIONS = 3 * SECOND;

export const goOnPausing =
  (cause: PauseCause): Step =>
  reconcile =>
    run(
      reconcile,
      reconcile.neighbours().cycle.length > 0 && amend({ readyToPause: true }),
      stagesOf(reconcile.way()).down(cause),
    );

/** Carries out a person's request if it can be now. If not, it is refused or left waiting, and `otherwise` decides. */
export const pauseIfAsked =
  (otherwise: Step): Step =>
  reconcile => {
    const request = pendingIn(reconcile, 'pause');
    if (!request) return otherwise(reconcile);
    const { at = Infinity } = request;
    const refuse = (why: Fact) =>
      run(reconcile, answer('pause', 'refused', why), otherwise);
    const expiry = { requeueAt: at + REQUEST_LIFETIME };
    if (expiry.requeueAt <= reconcile.now)
      return refuse(fact('request-expired'));
    const badEnd = whyRequestIsRefused(reconcile, request);
    if (badEnd) return refuse(badEnd);
    const obstacle = obstacleToPause(reconcile, reconcile.now);
    if (obstacle)
      return obstacle.passes
        ? run(reconcile, expiry, otherwise)
        : refuse(obstacle.why);

    const losses = unconfirmedLosses(reconcile, request);
    if (losses) return refuse(losses);

    // A pause in the middle of a sync would be undone by it, or let its health check pass.
    const sync = syncIn(reconcile);
    if (sync)
      return run(reconcile, expiry, otherwise, {
        outlook: fact('pauses-after-sync', { sync: sync.why }),
      });

    const needing = inTheWayOfPause(reconcile);
    if (needing.length === 0)
      return run(
        reconcile,
        expiry,
        goOnPausing(causeOfRequest(reconcile, request)),
      );
    const mayStillCome =
      at <= reconcile.now + WAIT_FOR_COMPANIONS &&
      reconcile.now < at + WAIT_FOR_COMPANIONS;
    if (!mayStillCome && !needing.every(({ aboutToPause }) => aboutToPause))
      return refuse(fact('needed', namesOf(needing)));
    return run(
      reconcile,
      expiry,
      { requeueAt: at + WAIT_FOR_COMPANIONS },
      keptAwakeBy(reconcile).length === 0 && amend({ readyToPause: true }),
      otherwise,
    );
  };
