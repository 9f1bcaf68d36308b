import { fact } from '../../model';
import { amend, emit } from '../decision/statusSteps';
import { Moment, run, Step } from '../decision/step';
import {
  awakeUntilOf,
  isCutBy,
  keepAwakesIn,
  shorteningIn,
} from '../record/keepAwake';
import { KeepAwake } from '../record/status';

export const keepAwake =
  (asked: KeepAwake, thenPause: boolean | undefined): Step<Moment> =>
  seen =>
    run(
      seen,
      amend({
        awakeUntil: {
          ...awakeUntilOf([...keepAwakesIn(seen.status, seen.now), asked]),
          thenPause,
        },
      }),
      emit('Normal', 'KeptAwake', fact('keep-awake-begun', asked)),
    );

export const shortenKeepAwake: Step<Moment> = seen => {
  const { resource, status, now } = seen;
  const standing = keepAwakesIn(status, now);
  const request =
    standing.length > 0 && resource && shorteningIn(resource.annotations);
  const cut = request ? standing.filter(one => isCutBy(request, one)) : [];
  if (!request || cut.length === 0) return {};
  const { by, until } = request;
  const left = standing.map(one =>
    cut.includes(one) ? { ...one, until } : one,
  );
  return run(
    seen,
    amend({ awakeUntil: { ...status.awakeUntil, ...awakeUntilOf(left) } }),
    ...cut.map(({ by: whose }) =>
      Date.parse(until) > now
        ? emit(
            'Normal',
            'KeepAwakeShortened',
            fact('keep-awake-shortened', { by, whose, until }),
          )
        : emit(
            'Normal',
            'KeepAwakeEnded',
            fact('keep-awake-ended', { by, whose }),
          ),
    ),
  );
};
