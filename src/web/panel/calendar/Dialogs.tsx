import { Segmented } from 'antd';
import { useState, type ReactNode } from 'react';
import { BookingDialog } from './booking/BookingDialog.tsx';
import type { Proposal } from './booking/proposal.ts';
import { AppointmentCard } from './card/AppointmentCard.tsx';
import { ClassCard } from './card/ClassCard.tsx';
import { isClass, soleAttendee, type Entry } from './diary/entries.ts';
import type { Resources } from './diary/use-resources.ts';
import { AffectedDrawer } from './time-off/AffectedDrawer.tsx';
import type { TimeOffProposal } from './time-off/time-off-values.ts';
import { StoredTimeOffDialog, TimeOffDialog } from './time-off/TimeOffDialog.tsx';
import type { Absence } from './time-off/use-affected.ts';

/** What can be open over the calendar. */
export type Dialog =
  | { kind: 'new'; proposal: Proposal }
  | { kind: 'time off'; proposal: TimeOffProposal }
  | { kind: 'entry'; entry: Entry }
  | { kind: 'affected'; absence: Absence };

interface Props {
  dialog: Dialog;
  resources: Resources;
  open: (dialog: Dialog | undefined) => void;
  onBooked: (start: string) => void;
}

export function Dialogs({ dialog, resources, open, onBooked }: Props): ReactNode {
  const [adding, setAdding] = useState('Appointment');
  const onClose = (): void => open(undefined);
  const timeOffProps = {
    resources,
    onClose,
    onHit: (absence: Absence) => open({ kind: 'affected', absence }),
  };

  switch (dialog.kind) {
    case 'new': {
      const header = (
        <Segmented
          aria-label="What to add"
          options={[
            'Appointment',
            ...(resources.services.some(isClass) ? ['Class'] : []),
            'Time off',
          ]}
          value={adding}
          onChange={setAdding}
          style={{ marginBottom: 12 }}
        />
      );
      const shared = { proposal: dialog.proposal, header, onClose };
      if (adding === 'Time off') return <TimeOffDialog {...timeOffProps} {...shared} />;
      return (
        <BookingDialog
          key={adding}
          {...shared}
          emptyClass={adding === 'Class'}
          onBooked={onBooked}
        />
      );
    }
    case 'time off':
      return <TimeOffDialog {...timeOffProps} proposal={dialog.proposal} />;
    case 'affected':
      return <AffectedDrawer absence={dialog.absence} resources={resources} onClose={onClose} />;
    case 'entry': {
      const { session, timeOff } = dialog.entry;
      if (timeOff) return <StoredTimeOffDialog {...timeOffProps} shown={timeOff} />;
      const attendee = soleAttendee(session);
      if (attendee)
        return <AppointmentCard id={attendee.id} onBooked={onBooked} onClose={onClose} />;
      return <ClassCard id={session.id} onClose={onClose} />;
    }
  }
}
