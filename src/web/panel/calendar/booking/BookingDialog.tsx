import { Button, Modal } from 'antd';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { scheduleClass } from '../../../../shared/contract/calendar.ts';
import { bookAppointment, previewBooking } from '../../../../shared/contract/diary.ts';
import { CaseField } from '../../cases/CaseField.tsx';
import { ClientPicker } from '../../ui/ClientPicker.tsx';
import { isDate } from '../../ui/DateInput.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Field } from '../../ui/Field.tsx';
import { useMe } from '../../ui/me.ts';
import { useApiForm, type ApiFormState } from '../../ui/use-api-form.ts';
import { isClass } from '../diary/entries.ts';
import { useClinicTime, useNow } from '../diary/use-clinic-time.ts';
import { useResources, type Resources } from '../diary/use-resources.ts';
import { NoteField } from '../forms/fields.tsx';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { useFormValues } from '../../ui/use-form-values.ts';
import { announceBooking, announceClasses } from './announce-booking.ts';
import { Findings, WaysPastClashes, type ClashChoice } from './Findings.tsx';
import { FreeSlots } from './FreeSlots.tsx';
import { isComplete, toPlaced } from './placement.ts';
import { PlacementFields, ServiceField } from './PlacementFields.tsx';
import { rememberService, startingValues, type BookingValues, type Proposal } from './proposal.ts';
import { repeatRule } from './repeat-rule.ts';
import { RepeatFields } from './RepeatFields.tsx';
import { SeriesDates } from './SeriesDates.tsx';
import { useBookedCase } from './use-booked-case.ts';
import { usePreview } from './use-preview.ts';

interface Props {
  proposal?: Proposal;
  /** Puts a class in the diary before anyone has booked it. */
  emptyClass?: boolean;
  /** Above the fields. */
  header?: ReactNode;
  /** With the first start that was booked. `onClose` is called too. */
  onBooked?: (start: string) => void;
  onClose: () => void;
}

/** The add-appointment dialog, for any screen. It is open for as long as it is rendered. */
export function BookingDialog(props: Props): ReactNode {
  const resources = useResources().data;
  const navigate = useNavigate();
  if (!resources) return null;
  const services = resources.services.filter((service) => !props.emptyClass || isClass(service));
  if (services.length > 0) return <BookingForm {...props} resources={{ ...resources, services }} />;

  const toServices = (): void => void navigate('/appointments/services');
  return (
    <Modal open title="New appointment" footer={null} onCancel={props.onClose}>
      {props.header}
      <EmptyState
        title="Add a service first"
        actions={
          <Button type="primary" onClick={toServices}>
            Go to services
          </Button>
        }
      >
        A service gives an appointment its length and price.
      </EmptyState>
    </Modal>
  );
}

function BookingForm(props: Props & { resources: Resources }): ReactNode {
  const { proposal = {}, emptyClass, resources, onBooked, onClose } = props;
  const { waitListEntryId } = proposal;
  const [time, today, me] = [useClinicTime(), useNow().date, useMe()];

  const state: ApiFormState = useApiForm({
    endpoint: emptyClass ? scheduleClass : bookAppointment,
    initialValues: startingValues(proposal, resources, { today, myId: me.membershipId }),
    toRequest(typed) {
      const values = typed as unknown as BookingValues & ClashChoice;
      const booking = { ...toPlaced(values, time.zone), rrule: repeatRule(values) };
      const forClient = { clientId: values.client?.id, caseId, note: values.note, waitListEntryId };
      return { ...booking, ...values.choice, ...(!emptyClass && forClient) };
    },
    onDone(result, { start, serviceId }) {
      onClose();
      if ('sessions' in result) announceClasses(result);
      else announceBooking(result, time, waitListEntryId);
      if (!emptyClass) rememberService(serviceId);
      onBooked?.('start' in result ? result.start : start);
    },
  });

  const values = useFormValues<BookingValues>(state);
  const { caseId, isLoading } = useBookedCase(values, proposal, resources);
  const rrule = values.ends === 'count' || isDate(values.until) ? repeatRule(values) : undefined;
  const placed = isComplete(values) && toPlaced(values, time.zone);
  const preview = usePreview(
    previewBooking,
    placed
      ? { ...placed, roomId: values.roomId, clientId: values.client?.id, caseId, rrule }
      : null,
  );

  return (
    <FormDialog
      closeLabel="Close"
      state={state}
      title={emptyClass ? 'New class' : 'New appointment'}
      submitLabel={emptyClass ? 'Add class' : 'Book'}
      aside={
        rrule ? (
          <SeriesDates occurrences={preview.occurrences} />
        ) : (
          <FreeSlots state={state} values={values} resources={resources} />
        )
      }
      notice={<Findings preview={preview} />}
      isBlocked={preview.isBlocked || isLoading}
      actions={<WaysPastClashes state={state} preview={preview} canSkip />}
      onClose={onClose}
    >
      {props.header}
      {!emptyClass && (
        <Field
          name="client"
          label="Client"
          rules={[{ required: true, message: 'Choose a client' }]}
        >
          <ClientPicker canAdd onChange={() => state.form.setFieldValue('caseId', undefined)} />
        </Field>
      )}
      <PlacementFields resources={resources} values={values}>
        <ServiceField
          services={resources.services}
          keepsLength={Boolean(proposal.minutes) && !proposal.serviceId}
        />
      </PlacementFields>
      <RepeatFields values={values} />
      {values.client && <CaseField clientId={values.client.id} shown={caseId} />}
      {!emptyClass && <NoteField />}
    </FormDialog>
  );
}
