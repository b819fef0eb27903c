import type { Clash } from '../../../../shared/contract/diary.ts';
import { usePreferences } from '../use-preferences.ts';
import { useClinicTime } from './use-clinic-time.ts';

const WITHOUT_NAMES: Partial<Record<Clash['kind'], string>> = {
  PRACTITIONER: 'The practitioner is busy',
  ROOM: 'The room is taken',
};

/** The server's sentence names the client who is in the way, which the privacy switch forbids. */
export function useClashWords(): (clash: Clash) => string {
  const [{ hideNames }] = usePreferences();
  const time = useClinicTime();
  return (clash) => {
    const what = hideNames && WITHOUT_NAMES[clash.kind];
    return what ? `${what} on ${time.day(clash.start)}, ${time.hours(clash)}.` : clash.message;
  };
}
