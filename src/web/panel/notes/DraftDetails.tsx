import { Select } from 'antd';
import { useId, useState, type ReactNode } from 'react';
import { listCases } from '../../../shared/contract/cases.ts';
import { listAppointments } from '../../../shared/contract/diary.ts';
import { listNoteTemplates } from '../../../shared/contract/note-templates.ts';
import type { Note } from '../../../shared/contract/notes.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { PLAIN_NOTE } from '../../../shared/note-rules.ts';
import { dateInZone } from '../../../shared/time.ts';
import { useStore } from '../../lib/store.ts';
import { useApi } from '../../lib/use-api.ts';
import { DateInput, isDate } from '../ui/DateInput.tsx';
import { useFormat, useMe } from '../ui/me.ts';
import type { Draft } from './draft/draft.ts';
import { withTemplate } from './draft/reshape.ts';
import styles from './notes.module.css';

const NO_TEMPLATE = { id: 'none', name: PLAIN_NOTE, sections: [] };

export function DraftDetails({
  note: { clientId },
  draft,
}: {
  note: Note;
  draft: Draft;
}): ReactNode {
  const format = useFormat();
  const { timeZone } = useMe().clinic;
  const { content } = useStore(draft.view);
  const [halfTyped, setHalfTyped] = useState<string | null>();
  const { pageSize } = LIMITS;
  const templates = [...(useApi(listNoteTemplates, { pageSize }).data?.items ?? []), NO_TEMPLATE];
  const visits = useApi(listAppointments, { clientId, descending: true, pageSize }).data?.items;
  const cases = useApi(listCases, { id: clientId }).data?.items;

  function chooseVisit(appointmentId: string | undefined): void {
    const visit = visits?.find(({ id }) => id === appointmentId);
    if (!visit) return draft.change({ appointmentId: null });
    draft.change({
      appointmentId,
      date: dateInZone(visit.start, timeZone),
      caseId: visit.caseId ?? content.caseId,
    });
  }
  function typeDate(date: string | null): void {
    setHalfTyped(isDate(date) ? undefined : date);
    if (isDate(date)) draft.change({ date });
  }

  const id = useId();
  const field = (label: string, control: (id: string) => ReactNode): ReactNode => (
    <div className={styles.field}>
      <label htmlFor={id + label}>{label}</label>
      {control(id + label)}
    </div>
  );
  return (
    <div className={styles.details}>
      {field('Template', (id) => (
        <Select
          id={id}
          value={templates.find(({ name }) => name === content.title)?.id ?? content.title}
          options={templates.map((each) => ({
            value: each.id,
            label: each === NO_TEMPLATE ? 'No template' : each.name,
          }))}
          onChange={(chosen) =>
            draft.change(
              withTemplate(
                content,
                templates.find((each) => each.id === chosen)!,
              ),
            )
          }
        />
      ))}
      {field('Date', (id) => (
        <DateInput
          id={id}
          value={halfTyped === undefined ? content.date : halfTyped}
          status={halfTyped === undefined ? undefined : 'error'}
          onChange={typeDate}
        />
      ))}
      {field('Appointment', (id) => (
        <Select
          id={id}
          allowClear
          placeholder="None"
          popupMatchSelectWidth={false}
          value={visits && content.appointmentId}
          options={visits?.map((visit) => ({
            value: visit.id,
            label: `${format.dateTime(visit.start)} · ${visit.serviceName}`,
          }))}
          onChange={(chosen) => chooseVisit(chosen ?? undefined)}
        />
      ))}
      {field('Case', (id) => (
        <Select
          id={id}
          allowClear
          placeholder="None"
          value={cases && content.caseId}
          options={cases?.map((each) => ({ value: each.id, label: each.complaint }))}
          onChange={(caseId) => draft.change({ caseId: caseId ?? null })}
        />
      ))}
    </div>
  );
}
