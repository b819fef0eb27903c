import { Alert, Form, InputNumber, Radio, Select } from 'antd';
import type { ReactNode } from 'react';
import { MODE_NAMES, MODES, type Service } from '../../../../shared/contract/services.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import { dotted } from '../../../../shared/words.ts';
import { DateField } from '../../ui/DateField.tsx';
import { Field, FieldRow } from '../../ui/Field.tsx';
import { useFormat } from '../../ui/me.ts';
import { isClass } from '../diary/entries.ts';
import { useClinicTime } from '../diary/use-clinic-time.ts';
import type { Resources } from '../diary/use-resources.ts';
import { PractitionerField, TimeField } from '../forms/fields.tsx';
import styles from './booking.module.css';
import { dateAndTime, isComplete, toPlaced, type PlacementValues } from './placement.ts';

interface ServiceProps {
  services: Service[];
  /** What was booked, which may have been archived since. */
  booked?: { serviceId: string; serviceName: string };
  /** The length was chosen by hand, so a service does not bring its own. */
  keepsLength?: boolean;
  isInvoiced?: boolean;
}

export function ServiceField({
  services,
  booked,
  keepsLength,
  isInvoiced,
}: ServiceProps): ReactNode {
  const form = Form.useFormInstance<PlacementValues>();
  const format = useFormat();
  const options = services.map((service) => ({
    value: service.id,
    label: service.name,
    details: dotted(
      `${service.durationMinutes} min`,
      format.money(service.price),
      isClass(service) && `class of ${service.capacity}`,
    ),
  }));
  if (booked && !services.some(({ id }) => id === booked.serviceId)) {
    options.push({ value: booked.serviceId, label: booked.serviceName, details: 'archived' });
  }

  function takeDefaults(serviceId: string): void {
    const service = services.find(({ id }) => id === serviceId);
    if (!service) return;
    form.setFieldValue('mode', service.mode);
    if (!keepsLength) form.setFieldValue('minutes', service.durationMinutes);
  }

  return (
    <Field
      name="serviceId"
      label="Service"
      required
      extra={isInvoiced && 'Fixed by its invoice or pack.'}
    >
      <Select
        disabled={isInvoiced}
        options={options}
        virtual={false}
        popupMatchSelectWidth={false}
        showSearch={{ optionFilterProp: 'label' }}
        optionRender={({ data }) => (
          <>
            {data.label} <small className="muted">{data.details}</small>
          </>
        )}
        onChange={takeDefaults}
      />
    </Field>
  );
}

interface Props {
  resources: Resources;
  values: PlacementValues;
  /** Comes first: the service, or a class's places. */
  children: ReactNode;
}

const MINUTES_RULE = {
  type: 'integer',
  min: 1,
  max: LIMITS.appointmentMinutes,
  message: `Use 1 to ${LIMITS.appointmentMinutes} minutes`,
} as const;

/** Says so when the time that was typed does not exist, because the clocks go forward over it. */
function SkippedTime({ values }: { values: PlacementValues }): ReactNode {
  const [{ zone }, format] = [useClinicTime(), useFormat()];
  const actual = isComplete(values) && dateAndTime(toPlaced(values, zone).start, zone).time;
  if (!actual || actual === values.time) return null;
  const title = `The clocks skip that time on this date, so this is for ${format.timeOfDay(actual)}.`;
  return <Alert type="warning" showIcon title={title} style={{ marginBottom: 16 }} />;
}

export function PlacementFields({ resources, values, children }: Props): ReactNode {
  const rooms = resources.rooms
    .filter(({ id, archived }) => !archived || id === values.roomId)
    .map(({ id, name }) => ({ value: id, label: name }));
  return (
    <>
      <FieldRow>
        {children}
        <PractitionerField resources={resources} current={values.practitionerId} />
      </FieldRow>
      <div className={styles.when}>
        <DateField name="date" label="Date" required />
        <TimeField name="time" label="Time" />
        <Field name="minutes" label="Minutes" required rules={[MINUTES_RULE]}>
          <InputNumber step={5} controls={false} style={{ width: '100%' }} />
        </Field>
      </div>
      <SkippedTime values={values} />
      <FieldRow>
        <Field name="mode" label="Where">
          <Radio.Group
            block
            aria-label="In person or video"
            optionType="button"
            className={styles.modes}
            options={MODES.map((mode) => ({ value: mode, label: MODE_NAMES[mode] }))}
          />
        </Field>
        {rooms.length > 0 && (
          <Field name="roomId" label="Room">
            <Select virtual={false} options={[{ value: '', label: 'No room' }, ...rooms]} />
          </Field>
        )}
      </FieldRow>
    </>
  );
}
