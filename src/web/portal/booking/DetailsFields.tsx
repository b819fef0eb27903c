import type { ChangeEvent, ReactNode } from 'react';
import { Field } from '../ui/Form.tsx';

export const NO_DETAILS = {
  firstName: '',
  lastName: '',
  dateOfBirth: '',
  email: '',
  phone: '',
  note: '',
};
export type Details = typeof NO_DETAILS;

interface Props {
  details: Details;
  onChange: (details: Details) => void;
}

/** The page keeps the text, so that it outlasts a change of time. */
export function DetailsFields({ details, onChange }: Props): ReactNode {
  const bind = (name: keyof Details) => ({
    name,
    value: details[name],
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      onChange({ ...details, [name]: target.value }),
  });
  return (
    <>
      <p>Booking for someone else? Give their name and date of birth, and your own e-mail.</p>
      <Field {...bind('firstName')} label="First name" autoComplete="given-name" required />
      <Field {...bind('lastName')} label="Last name" autoComplete="family-name" />
      <Field
        {...bind('dateOfBirth')}
        label="Date of birth"
        type="date"
        autoComplete="bday"
        required
      />
      <Field
        {...bind('email')}
        label="E-mail"
        hint="We send a code there to finish the booking."
        type="email"
        autoComplete="email"
        required
      />
      <Field {...bind('phone')} label="Phone (optional)" type="tel" autoComplete="tel" />
      <Field {...bind('note')} label="What is it about? (optional)" rows={2} maxLength={500} />
    </>
  );
}
