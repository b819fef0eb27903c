import type { ReactNode } from 'react';
import { useData } from '../api/hooks.ts';
import { Contact } from '../booking/Contact.tsx';
import { LinkButton } from '../ui/Button.tsx';
import { useClinic } from '../ui/context.ts';
import { Notice } from '../ui/Notice.tsx';

export function Cancelled(): ReactNode {
  const { id } = useClinic();
  const booksOnline = Boolean(
    useData('GET portal/booking', { clinicId: id }).data?.services.length,
  );
  return (
    <>
      <Notice>
        This appointment is cancelled. To find another time, {booksOnline && 'book below or '}
        <Contact />.
      </Notice>
      {booksOnline && (
        <LinkButton look="primary" to={`/book?clinic=${id}`}>
          Book another time
        </LinkButton>
      )}
    </>
  );
}
