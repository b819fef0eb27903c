import type { ReactNode } from 'react';
import { phoneHref } from '../../lib/phone-href.ts';
import { useClinic } from '../ui/context.ts';

/** The words "ring the clinic on …", with a number to tap. */
export function Contact(): ReactNode {
  const { phone } = useClinic();
  if (!phone) return 'contact the clinic';
  return (
    <>
      ring the clinic on{' '}
      <a
        href={phoneHref(phone)}
        style={{
          color: 'inherit',
          fontWeight: 600,
          textDecoration: 'underline',
          whiteSpace: 'nowrap',
        }}
      >
        {phone}
      </a>
    </>
  );
}
