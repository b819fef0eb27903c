import type { ReactNode } from 'react';
import type { ConsentKind } from '../../../shared/contract/people.ts';
import type { OwnConsents } from '../../../shared/contract/portal-account.ts';
import { useChange, useData } from '../api/hooks.ts';
import { Button } from '../ui/Button.tsx';
import { Card } from '../ui/Card.tsx';
import { useFormat, useVisitor } from '../ui/context.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { Notice, Problem } from '../ui/Notice.tsx';
import styles from './account.module.css';
import { MoreScreen } from './MoreScreen.tsx';
import { useForWhom } from './use-for-whom.ts';

const WORDS: Record<ConsentKind, [title: string, meaning: string]> = {
  TREATMENT: [
    'Treatment',
    'The clinic may assess and treat. Without this consent, talk to your practitioner before the next visit.',
  ],
  REMINDERS: ['Reminders', 'The clinic may send reminders, such as of an appointment.'],
  MARKETING: ['News and offers', 'The clinic may send its news and offers.'],
};

export default function Consents(): ReactNode {
  const clientId = useVisitor().client.id;
  const whose = useForWhom()(clientId);
  const query = useData('GET portal/consents', { clientId });
  return (
    <MoreScreen title="Consents">
      {whose && <strong>{whose}</strong>}
      <p className="muted">You can change your mind at any time. The clinic keeps the date.</p>
      <Loaded query={query}>
        {({ items }) =>
          (Object.keys(WORDS) as ConsentKind[]).map((kind) => (
            <Consent key={kind} kind={kind} held={items.find((each) => each.kind === kind)} />
          ))
        }
      </Loaded>
    </MoreScreen>
  );
}

function Consent({
  kind,
  held,
}: {
  kind: ConsentKind;
  held: OwnConsents['items'][number] | undefined;
}): ReactNode {
  const clientId = useVisitor().client.id;
  const { date } = useFormat();
  const decide = useChange('POST portal/consents');
  const [title, meaning] = WORDS[kind];
  const choice = (given: boolean, label: string): ReactNode => (
    <Button busy={decide.isPending} onClick={() => decide.mutate({ clientId, kind, given })}>
      {label}
    </Button>
  );
  return (
    <Card title={title}>
      <p>{meaning}</p>
      <Notice tone={held ? (held.given ? 'success' : 'warning') : 'info'}>
        {held
          ? `${held.given ? 'Agreed on' : 'Not agreed, as of'} ${date(held.decidedOn)}`
          : 'Not answered yet'}
      </Notice>
      <Problem error={decide.error} />
      <div className={styles.pair}>
        {held?.given ? choice(false, 'Withdraw consent') : choice(true, 'I agree')}
        {!held && choice(false, 'I do not agree')}
      </div>
    </Card>
  );
}
