import type { ReactNode } from 'react';
import { phoneHref } from '../../../lib/phone-href.ts';
import { useClinic } from '../../ui/context.ts';
import { Notice } from '../../ui/Notice.tsx';

export function Emergencies({ isPainHigh }: { isPainHigh: boolean }): ReactNode {
  const { phone } = useClinic();
  if (!isPainHigh) {
    return (
      <p className="muted">
        Nobody watches this portal for emergencies. In one, call your local emergency number.
      </p>
    );
  }
  return (
    <Notice tone="danger">
      <p>
        <strong>That is a lot of pain, and nobody watches this portal for emergencies.</strong> Stop
        exercising for today, and call the clinic
        {phone && (
          <>
            {' '}
            on{' '}
            <a href={phoneHref(phone)} style={{ color: 'inherit', whiteSpace: 'nowrap' }}>
              {phone}
            </a>
          </>
        )}
        . If the pain is sudden or severe, or you feel very unwell, call your local emergency number
        now.
      </p>
    </Notice>
  );
}
