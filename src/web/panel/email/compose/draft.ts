import type { MailUpload, Wording } from '../../../../shared/contract/email.ts';
import type { GroupFilter } from '../../../../shared/contract/group-mail.ts';
import { isDate } from '../../ui/DateInput.tsx';

/** What the form holds. */
export interface Draft extends Wording, Partial<GroupFilter> {
  to: 'client' | 'group';
  clientId?: string;
  uploads: MailUpload[];
}

/** A date that is still being typed does not count yet. */
export function groupOf(draft: Draft): Partial<GroupFilter> {
  const { tag, practitionerId, seenSince, notSeenSince, noFutureAppointment } = draft;
  return {
    tag: tag ?? undefined,
    practitionerId: practitionerId ?? undefined,
    seenSince: isDate(seenSince) ? seenSince : undefined,
    notSeenSince: isDate(notSeenSince) ? notSeenSince : undefined,
    noFutureAppointment,
  };
}
