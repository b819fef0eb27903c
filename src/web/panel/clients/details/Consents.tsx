import { Button, Input, Radio } from 'antd';
import { useState, type ReactNode } from 'react';
import type { Client } from '../../../../shared/contract/clients.ts';
import {
  CONSENT_KINDS,
  CONSENT_NAMES,
  listConsents,
  recordConsent,
  type Consent,
  type ConsentKind,
} from '../../../../shared/contract/people.ts';
import { dotted } from '../../../../shared/words.ts';
import { useApi } from '../../../lib/use-api.ts';
import { DateInput } from '../../ui/DateInput.tsx';
import { Field } from '../../ui/Field.tsx';
import { FormDrawer } from '../../ui/FormDrawer.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { useFormat } from '../../ui/me.ts';
import { Row, Rows } from '../../ui/Rows.tsx';
import { Section } from '../../ui/Section.tsx';
import { StatusTag } from '../../ui/StatusTag.tsx';
import { useToday } from '../../ui/use-today.ts';
import { optionsOf } from '../../ui/options-of.ts';

const TOLD = { IN_PERSON: 'In person', PHONE: 'By phone', WRITTEN: 'In writing' };
const METHOD_NAMES: Record<Consent['method'], string> = {
  ...TOLD,
  FORM: 'On a form',
  IMPORT: 'Imported',
  PORTAL: 'In the portal',
  UNSUBSCRIBED: 'By a mail’s unsubscribe link',
};
const ANSWERS = [
  { value: true, label: 'Gave consent' },
  { value: false, label: 'Refused or withdrew it' },
];

export function Consents({ client }: { client: Client }): ReactNode {
  const query = useApi(listConsents, { clientId: client.id });
  const [asking, setAsking] = useState<ConsentKind>();
  const [showsHistory, setShowsHistory] = useState(false);
  const hasHistory = CONSENT_KINDS.some(
    (kind) => query.data?.items.filter((each) => each.kind === kind)[1],
  );
  const toggle = hasHistory && (
    <Button
      size="small"
      aria-expanded={showsHistory}
      onClick={() => setShowsHistory(!showsHistory)}
    >
      {showsHistory ? 'Hide history' : 'Show history'}
    </Button>
  );

  return (
    <Section title="Consents" actions={toggle}>
      <Loaded query={query}>
        {({ items }) => (
          <Rows>
            {CONSENT_KINDS.map((kind) => {
              const [held, ...earlier] = items.filter((consent) => consent.kind === kind);
              const history = [...(held ? [held] : []), ...(showsHistory ? earlier : [])];
              return (
                <Row
                  key={kind}
                  name={
                    <>
                      {CONSENT_NAMES[kind]} <Standing held={held} earlier={earlier} />
                    </>
                  }
                  detail={history.map((consent) => (
                    <Decision key={consent.id} consent={consent} />
                  ))}
                >
                  <Button
                    size="small"
                    aria-label={`Record consent to ${kind.toLowerCase()}`}
                    onClick={() => setAsking(kind)}
                  >
                    Record
                  </Button>
                </Row>
              );
            })}
          </Rows>
        )}
      </Loaded>
      {asking && (
        <ConsentDrawer clientId={client.id} kind={asking} onClose={() => setAsking(undefined)} />
      )}
    </Section>
  );
}

function Standing({ held, earlier }: { held: Consent | undefined; earlier: Consent[] }): ReactNode {
  if (!held) return <StatusTag>Not asked</StatusTag>;
  if (held.given) return <StatusTag tone="success">Given</StatusTag>;
  return (
    <StatusTag tone="danger">
      {earlier.some(({ given }) => given) ? 'Withdrawn' : 'Refused'}
    </StatusTag>
  );
}

function Decision({
  consent: { given, decidedOn, method, recordedByName, note },
}: {
  consent: Consent;
}): ReactNode {
  const said = `${given ? 'Yes' : 'No'} on ${useFormat().date(decidedOn)}`;
  return (
    <div style={{ marginTop: 4, fontSize: 13 }}>
      {dotted(said, METHOD_NAMES[method], recordedByName && `Recorded by ${recordedByName}`, note)}
    </div>
  );
}

function ConsentDrawer({
  clientId,
  kind,
  onClose,
}: {
  clientId: string;
  kind: ConsentKind;
  onClose: () => void;
}): ReactNode {
  return (
    <FormDrawer
      title={`Consent to ${kind.toLowerCase()}`}
      submitLabel="Record"
      endpoint={recordConsent}
      initialValues={{ decidedOn: useToday(), method: 'IN_PERSON' }}
      toRequest={(values) => ({ ...(values as { given: boolean }), clientId, kind })}
      onClose={onClose}
    >
      <Field name="given" label="Answer">
        <Radio.Group aria-label="Answer" options={ANSWERS} />
      </Field>
      <Field name="method" label="How">
        <Radio.Group aria-label="How" options={optionsOf(TOLD)} />
      </Field>
      <Field name="decidedOn" label="Date" required>
        <DateInput past />
      </Field>
      <Field name="note" label="Note" extra="Such as who gave it on the client’s behalf.">
        <Input.TextArea autoSize />
      </Field>
    </FormDrawer>
  );
}
