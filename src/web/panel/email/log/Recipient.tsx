import type { ReactNode } from 'react';
import type { LoggedMail } from '../../../../shared/contract/email.ts';
import { formatPhone } from '../../../lib/format-phone.ts';
import { useMe } from '../../ui/me.ts';

export function Recipient({ mail: { channel, recipient } }: { mail: LoggedMail }): ReactNode {
  const { country } = useMe().clinic;
  return channel === 'SMS' ? `SMS to ${formatPhone(recipient, country)}` : recipient;
}
