import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { useData } from '../api/hooks.ts';
import bookingStyles from '../booking/booking.module.css';
import { Contact } from '../booking/Contact.tsx';
import { OpenOffers } from '../offer/OpenOffers.tsx';
import { Button, LinkButton } from '../ui/Button.tsx';
import { useClinic, useVisitor } from '../ui/context.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { Screen } from '../ui/Screen.tsx';
import styles from './appointments.module.css';
import { Ticket } from './Ticket.tsx';
import { WaitList } from './WaitList.tsx';

const PAGE_SIZE = 10;
const NONE = { upcoming: 'Nothing is booked.', past: 'There are none yet.' };

export default function Appointments(): ReactNode {
  const offer = useData('GET portal/booking', { clinicId: useClinic().id }).data;
  return (
    <Screen title="Appointments">
      <OpenOffers />
      <h2 className={styles.heading}>Upcoming</h2>
      <List when="upcoming" page={1} />
      {offer &&
        (offer.services.length > 0 ? (
          <LinkButton look="primary" to="/appointments/new">
            Book an appointment
          </LinkButton>
        ) : (
          <p>
            To book, please <Contact />.
          </p>
        ))}
      <WaitList />
      <h2 className={styles.heading}>Past</h2>
      <List when="past" page={1} />
    </Screen>
  );
}

/** One page, and then the next below it on request. */
function List({ when, page }: { when: 'upcoming' | 'past'; page: number }): ReactNode {
  const clientId = useVisitor().client.id;
  const list = useData('GET portal/appointments', { clientId, when, page, pageSize: PAGE_SIZE });
  const [showsMore, setShowsMore] = useState(false);
  const more = showsMore ? (
    <List when={when} page={page + 1} />
  ) : (
    <Button look="quiet" onClick={() => setShowsMore(true)}>
      Show more
    </Button>
  );
  return (
    <Loaded query={list}>
      {({ items, total }) =>
        total === 0 ? (
          <p className="muted">{NONE[when]}</p>
        ) : (
          <>
            <ul className={bookingStyles.choices}>
              {items.map((appointment) => (
                <li key={appointment.id}>
                  <Link to={`/appointments/${appointment.id}`}>
                    <Ticket {...appointment} />
                  </Link>
                </li>
              ))}
            </ul>
            {total > page * PAGE_SIZE && more}
          </>
        )
      }
    </Loaded>
  );
}
