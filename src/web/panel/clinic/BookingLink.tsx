import { Button, Typography } from 'antd';
import type { ReactNode } from 'react';
import { updateClinic, type Clinic } from '../../../shared/contract/clinic.ts';
import { readBookingOffer } from '../../../shared/contract/online-booking.ts';
import { useAction } from '../../lib/use-action.ts';
import { useApi } from '../../lib/use-api.ts';
import { Section } from '../ui/Section.tsx';

export function BookingLink({ clinic: { id, onlineBooking } }: { clinic: Clinic }): ReactNode {
  const update = useAction(updateClinic);
  const offer = useApi(readBookingOffer, onlineBooking ? { clinicId: id } : null);
  const link = `${location.origin}/portal/book?clinic=${id}`;
  const names = offer.data?.services.map(({ name }) => name).join(', ');
  return (
    <Section
      title={`Online booking is ${onlineBooking ? 'on' : 'off'}`}
      description="While it is on, anyone with the link can book a free slot, within the notice and days ahead under Rules."
      actions={
        <Button
          type={onlineBooking ? 'default' : 'primary'}
          loading={update.isPending}
          onClick={() => update.mutate({ onlineBooking: !onlineBooking })}
        >
          Turn {onlineBooking ? 'off' : 'on'}
        </Button>
      }
    >
      {onlineBooking && (
        <Typography.Paragraph copyable={{ text: link }} style={{ overflowWrap: 'anywhere' }}>
          <a href={link} target="_blank" rel="noreferrer">
            {link}
          </a>
        </Typography.Paragraph>
      )}
      <p className="muted">
        {names
          ? `On the page: ${names}.`
          : `${offer.data ? 'Nothing can be booked yet. ' : ''}The page lists the services that a practitioner or the desk has marked “May be booked online”.`}
      </p>
    </Section>
  );
}
