import Button from '@material-ui/core/Button';
import { DAY, isoTime, parseInstant, PolicySpec } from '@napwake/core';
import { Field } from '../../parts/Field';
import { Muted } from '../../parts/Muted';
import { Columns, Row } from '../../parts/Row';
import { readersZone, wallClock } from '../../text/times';
import { useText } from '../../text/words';

type Freeze = NonNullable<PolicySpec['freezeWindows']>[number];

function onWall(text = ''): string {
  const time = parseInstant(text);
  return time.ok ? wallClock(time.value) : '';
}

export function FreezeFields({
  freezes,
  problemAt,
  onChange,
}: {
  freezes: Freeze[];
  problemAt(at: number): string | undefined;
  onChange(freezes: Freeze[]): void;
}) {
  const t = useText();
  const fieldsOf = (freeze: Freeze, at: number) => {
    const change = (part: Freeze) =>
      onChange(freezes.with(at, { ...freeze, ...part }));
    const blamed =
      (freeze.hours !== undefined && 'weekly') ||
      (freeze.from ? 'until' : 'from');
    const helped = (part: 'from' | 'until' | 'weekly' | 'reason') => {
      const problem = part === blamed ? problemAt(at) : undefined;
      return {
        label: t(`policy.freeze.${part}`),
        error: Boolean(problem),
        helperText: problem ?? t(`policy.freeze.hint.${part}`),
      };
    };
    const time = (side: 'from' | 'until') => (
      <Field
        type="datetime-local"
        {...helped(side)}
        defaultValue={onWall(freeze[side])}
        onText={text =>
          change({ [side]: text && isoTime(new Date(text).getTime() || 0) })
        }
      />
    );
    return (
      // The fields keep their own text, so they start afresh when one goes.
      <div
        key={`${at}/${freezes.length}`}
        role="group"
        aria-label={t('policy.freeze.name', { number: String(at + 1) })}
      >
        <Columns least={200}>
          {freeze.hours === undefined ? (
            <>
              {time('from')}
              {time('until')}
            </>
          ) : (
            <Field
              {...helped('weekly')}
              value={freeze.hours}
              onText={hours => change({ hours })}
            />
          )}
          <Field
            {...helped('reason')}
            value={freeze.reason ?? ''}
            onText={reason => change({ reason: reason || undefined })}
          />
          <div>
            <Button onClick={() => onChange(freezes.toSpliced(at, 1))}>
              {t('policy.freeze.remove')}
            </Button>
          </div>
        </Columns>
      </div>
    );
  };
  function add() {
    const midnight = new Date().setHours(24, 0, 0, 0);
    onChange([
      ...freezes,
      { from: isoTime(midnight), until: isoTime(midnight + DAY) },
    ]);
  }
  return (
    <>
      <Muted>{t('policy.freeze.note', { zone: readersZone() })}</Muted>
      {freezes.map(fieldsOf)}
      <Row>
        <Button color="primary" onClick={add}>
          {t('policy.freeze.add')}
        </Button>
        <Button
          color="primary"
          onClick={() =>
            onChange([
              ...freezes,
              { hours: `Fri 16:00-24:00 ${readersZone()}` },
            ])
          }
        >
          {t('policy.freeze.addWeekly')}
        </Button>
      </Row>
    </>
  );
}
