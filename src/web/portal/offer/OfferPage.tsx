import type { ReactNode } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import type { OfferStatus, OwnOffer } from '../../../shared/contract/offers.ts';
import { useStore } from '../../lib/store.ts';
import { useChange, useData } from '../api/hooks.ts';
import { session } from '../api/session.ts';
import { Ticket } from '../appointments/Ticket.tsx';
import { Contact } from '../booking/Contact.tsx';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Card } from '../ui/Card.tsx';
import { useClinic, useFormat } from '../ui/context.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { Problem } from '../ui/Notice.tsx';
import { Screen } from '../ui/Screen.tsx';

const TITLES: Record<OfferStatus, string> = {
  OPEN: 'A time has come free',
  ACCEPTED: 'You are booked',
  DECLINED: 'Thank you for telling us',
  TAKEN: 'Sorry, that time has gone',
  WITHDRAWN: 'This offer has ended',
  LAPSED: 'This offer has ended',
};

/** The offer behind a link, which needs no sign-in. */
export default function OfferPage(): ReactNode {
  const token = useLocationProperty(() => location.hash.slice(1));
  const query = useData('POST portal/offer', token ? { token } : null);
  if (!token || query.error?.body.code === 'LINK_ENDED') {
    return (
      <Screen title="This link does not work">
        <p>
          Open it again from the message, or <Contact />.
        </p>
      </Screen>
    );
  }
  return <Loaded query={query}>{(offer) => <Offer key={token} {...{ offer, token }} />}</Loaded>;
}

interface Props {
  offer: OwnOffer;
  token: string;
}

function Offer({ offer, token }: Props): ReactNode {
  const { status, firstName, isBooked, ...time } = offer;
  const [{ address }, isSignedIn] = [useClinic(), useStore(session)];
  const hasChanged = status === 'ACCEPTED' && !isBooked;
  return (
    <Screen title={hasChanged ? 'This booking has changed' : TITLES[status]}>
      <Card title={firstName ? `For ${firstName}` : undefined}>
        <Ticket {...time} />
        {time.mode === 'IN_PERSON' && <p className="muted">{address?.replaceAll('\n', ', ')}</p>}
      </Card>
      {status === 'ACCEPTED' ? (
        <p>
          {hasChanged
            ? 'It has since been moved or cancelled.'
            : 'You are off the wait list. Any other appointment that you have stays as it is.'}{' '}
          For any change, <Contact />.
        </p>
      ) : (
        <Answers {...{ offer, token }} />
      )}
      {isSignedIn && <LinkButton to="/appointments">My appointments</LinkButton>}
    </Screen>
  );
}

function Answers({ offer: { status, isWaiting, expiresAt }, token }: Props): ReactNode {
  const format = useFormat();
  const accept = useChange('POST portal/offer/accept');
  const decline = useChange('POST portal/offer/decline');
  const busy = accept.isPending || decline.isPending;
  if (!isWaiting) return <p>You are no longer on the wait list for this.</p>;
  return (
    <>
      <p>
        {status === 'OPEN'
          ? `The first to accept has it. You can answer until ${format.dateTime(expiresAt)}.`
          : 'You keep your place on the wait list, and we will write when another time fits.'}
      </p>
      {status !== 'TAKEN' && <Problem error={accept.error ?? decline.error} />}
      {(status === 'OPEN' || status === 'DECLINED') && (
        <Button
          look={status === 'OPEN' ? 'primary' : 'plain'}
          busy={busy}
          onClick={() => accept.mutate({ token })}
        >
          {status === 'OPEN' ? 'Book this time' : 'Book it after all'}
        </Button>
      )}
      {status === 'OPEN' && (
        <Button busy={busy} onClick={() => decline.mutate({ token })}>
          Not this time
        </Button>
      )}
      <Button
        look="quiet"
        busy={busy}
        onClick={() => decline.mutate({ token, leaveWaitList: true })}
      >
        Take me off the wait list
      </Button>
    </>
  );
}
