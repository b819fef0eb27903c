import { useState, type ReactNode } from 'react';
import type { OwnDetails } from '../../../shared/contract/portal-account.ts';
import { useData } from '../api/hooks.ts';
import { Button } from '../ui/Button.tsx';
import { Card } from '../ui/Card.tsx';
import { useFormat, useVisitor } from '../ui/context.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { Notice } from '../ui/Notice.tsx';
import styles from './account.module.css';
import { DetailsForm } from './DetailsForm.tsx';
import { MoreScreen } from './MoreScreen.tsx';

export default function Details(): ReactNode {
  const query = useData('GET portal/details', { clientId: useVisitor().client.id });
  const [stage, setStage] = useState<'shown' | 'changing' | 'saved'>('shown');
  return (
    <MoreScreen title={stage === 'changing' ? 'Change details' : 'Personal details'}>
      <Loaded query={query}>
        {(details) =>
          stage === 'changing' ? (
            <>
              <DetailsForm details={details} onSaved={() => setStage('saved')} />
              <Button look="quiet" onClick={() => setStage('shown')}>
                Cancel
              </Button>
            </>
          ) : (
            <>
              {stage === 'saved' && <Notice tone="success">Saved. The clinic has them now.</Notice>}
              <Facts details={details} />
              <Button look="primary" onClick={() => setStage('changing')}>
                Change details
              </Button>
              <p className="muted">
                {!details.contact &&
                  'The phone number, address and emergency contact on this record are not shown in the portal. '}
                Ask the clinic to change anything else.
              </p>
            </>
          )
        }
      </Loaded>
    </MoreScreen>
  );
}

const joined = (by: string, ...parts: (string | null)[]): string => parts.filter(Boolean).join(by);

function Facts({ details: { contact, ...client } }: { details: OwnDetails }): ReactNode {
  const { date } = useFormat();
  const facts = {
    Name: joined(' ', client.firstName, client.lastName),
    'Preferred name': client.preferredName,
    Pronouns: client.pronouns,
    'Date of birth': client.dateOfBirth && date(client.dateOfBirth),
    ...(contact && {
      Phone: joined('\n', contact.phone, contact.otherPhone),
      Address: joined(
        '\n',
        contact.addressLine1,
        contact.addressLine2,
        contact.city,
        contact.region,
        contact.postcode,
        contact.country,
      ),
      'Emergency contact': contact.emergencyContact,
    }),
  };
  return (
    <Card>
      <dl className={styles.facts}>
        {Object.entries(facts).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value?.length ? value : <span className="muted">Not given</span>}</dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}
