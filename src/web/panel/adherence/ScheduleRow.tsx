import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { Case } from '../../../shared/contract/cases.ts';
import { updateSchedule, type Schedule } from '../../../shared/contract/questionnaires.ts';
import { SCALES } from '../../../shared/outcome-measures.ts';
import { dotted } from '../../../shared/words.ts';
import { useAction } from '../../lib/use-action.ts';
import { useFormat } from '../ui/me.ts';
import { Row } from '../ui/Rows.tsx';
import { StatusTag } from '../ui/StatusTag.tsx';
import { useToday } from '../ui/use-today.ts';
import { inUnits } from './IntervalInput.tsx';

interface Props {
  schedule: Schedule;
  onCase: Case | undefined;
  onChange: () => void;
}

export function ScheduleRow({ schedule, onCase, onChange }: Props): ReactNode {
  const { id, measure, everyDays, endsOn, answeredOn, nextOn, stopped, activities } = schedule;
  const format = useFormat();
  const today = useToday();
  const action = useAction(updateSchedule);
  const { count, unit } = inUnits(everyDays);
  const end = endsOn ? format.date(endsOn) : onCase ? 'discharge' : 'stopped';
  const detail = dotted(
    `Every ${count === 1 ? unit : `${count} ${unit}s`} until ${end}`,
    onCase?.complaint,
    activities?.join(', '),
    answeredOn && `Last answered ${format.date(answeredOn)}`,
  );
  const state = nextOn
    ? `${nextOn > today ? 'Next on' : 'Waiting since'} ${format.date(nextOn)}`
    : stopped
      ? 'Stopped'
      : 'Ended';

  return (
    <Row name={SCALES[measure].name} detail={detail}>
      <StatusTag tone={nextOn && nextOn <= today ? 'info' : 'neutral'}>{state}</StatusTag>
      {!onCase?.dischargedOn && (
        <>
          <Button size="small" onClick={onChange}>
            Change
          </Button>
          {(nextOn !== null || stopped) && (
            <Button
              size="small"
              loading={action.isPending}
              onClick={() => action.mutate({ id, stopped: !stopped })}
            >
              {stopped ? 'Resume' : 'Stop'}
            </Button>
          )}
        </>
      )}
    </Row>
  );
}
