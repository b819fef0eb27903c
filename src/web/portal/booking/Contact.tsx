import type { ReactNode } from 'react';
import { useClinic } from '../ui/context.ts';

/** The words "ring the clinic on …", with a number to tap. */
export function Contact(): ReactNode {
  const { phone } = useClinic();
  if (!phone) return 'contact the clinic';
  return (
    <>
      ring the clinic on{' '}
      <a
        href={`tel:${phone.replace(/\(0\)|[^\d+]/g, '')}`}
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
