import { useState, type ReactNode } from 'react';
import type { OwnDetails } from '../../../shared/contract/portal-account.ts';
import { useChange } from '../api/hooks.ts';
import { useVisitor } from '../ui/context.ts';
import { Field, Form } from '../ui/Form.tsx';

const FIELDS = [
  { name: 'preferredName', label: 'Preferred name', autoComplete: 'nickname' },
  { name: 'pronouns', label: 'Pronouns', autoComplete: 'off' },
  { name: 'phone', label: 'Phone', type: 'tel', autoComplete: 'tel' },
  { name: 'otherPhone', label: 'Other phone', type: 'tel', autoComplete: 'off' },
  { name: 'addressLine1', label: 'Address', autoComplete: 'address-line1' },
  { name: 'addressLine2', label: 'Address, second line', autoComplete: 'address-line2' },
  { name: 'city', label: 'Town or city', autoComplete: 'address-level2' },
  { name: 'region', label: 'County or state', autoComplete: 'address-level1' },
  { name: 'postcode', label: 'Postcode', autoComplete: 'postal-code' },
  { name: 'country', label: 'Country', autoComplete: 'country-name' },
  {
    name: 'emergencyContact',
    label: 'Emergency contact',
    hint: 'A name and a phone number.',
    autoComplete: 'off',
  },
];

interface Props {
  details: OwnDetails;
  onSaved: () => void;
}

export function DetailsForm({ details, onSaved }: Props): ReactNode {
  const clientId = useVisitor().client.id;
  const save = useChange('PATCH portal/details');
  const { preferredName, pronouns, contact } = details;
  const [opened] = useState<Record<string, string | null>>({ preferredName, pronouns, ...contact });
  const [openedVersion] = useState(details.version);
  const [wasWarned, setWarned] = useState(false);

  // Only what was typed is sent, so saving again after a conflict keeps the clinic's other changes.
  function submit(values: Record<string, string>): void {
    const changes = Object.entries(values).filter(
      ([name, value]) => value !== (opened[name] ?? ''),
    );
    const version = wasWarned ? details.version : openedVersion;
    save.mutate(
      { ...Object.fromEntries(changes), clientId, version },
      {
        onSuccess: onSaved,
        onError: ({ body }) => body.code === 'STALE_VERSION' && setWarned(true),
      },
    );
  }

  return (
    <Form change={save} asksBeforeLeaving submitLabel="Save" onSubmit={submit}>
      {FIELDS.filter(({ name }) => name in opened).map((field) => (
        <Field key={field.name} {...field} defaultValue={opened[field.name] ?? ''} />
      ))}
    </Form>
  );
}
