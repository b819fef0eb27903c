import { Button } from 'antd';
import { useMemo, useState } from 'react';
import toast from 'react-hot-toast';
import { moveSession, type Session } from '../../../../shared/contract/calendar.ts';
import { updateTimeOff } from '../../../../shared/contract/schedule.ts';
import { toastError } from '../../../lib/api.ts';
import { act } from '../../../lib/use-action.ts';
import { toastWithUndo } from '../../ui/toast-with-undo.tsx';
import { backTo } from '../booking/placement.ts';
import type { Period } from '../grid/wall-clock.ts';
import type { Diary, Entry, TimeOff } from './entries.ts';
import { squeezableClash } from './squeezable-clash.ts';
import { useClashWords } from './use-clash-words.ts';
import { useClinicTime } from './use-clinic-time.ts';

export interface Move extends Period {
  practitionerId?: string;
  roomId?: string | null;
}

interface Moves {
  /** With the moves that the server has not confirmed yet. */
  diary: Diary;
  move: (entry: Entry, to: Move) => void;
}

const OFFER_MS = 8000;

function offerSqueezeIn(reason: string, squeezeIn: () => void): void {
  const accept = (id: string): void => {
    toast.dismiss(id);
    squeezeIn();
  };
  toast.error(
    ({ id }) => (
      <span>
        {reason}
        <Button type="link" size="small" onClick={() => accept(id)}>
          Squeeze in
        </Button>
      </span>
    ),
    { duration: OFFER_MS },
  );
}

/**
 * Shows a move at once. It is laid over the version that it was made on, so it gives way by itself
 * when the next version arrives, and only a refusal has to take it back.
 */
export function useMoves(stored: Diary): Moves {
  const [time, clashWords] = [useClinicTime(), useClashWords()];
  const [sent, setSent] = useState<Record<string, (Move & { version: number }) | undefined>>({});

  const diary = useMemo(() => {
    function moved<Thing extends Session | TimeOff>(thing: Thing): Thing {
      const move = sent[thing.id];
      return move?.version === thing.version ? { ...thing, ...move, isSaving: true } : thing;
    }
    return { ...stored, sessions: stored.sessions.map(moved), timeOff: stored.timeOff.map(moved) };
  }, [stored, sent]);

  async function sendSession(session: Session, to: Move & { squeezeIn?: true }): Promise<void> {
    const { id, version } = session;
    const saved = await act(moveSession, { id, version, ...to }, { quiet: true });
    const now = `${time.day(saved.start)}, ${time.hours(saved)} with ${saved.practitionerName}.`;
    const inSeries = session.attendees.some(({ seriesId }) => seriesId);
    const said = [
      `Now ${now}`,
      inSeries && 'The rest of the series stays.',
      ...saved.warnings.map(({ message }) => message),
    ];
    toastWithUndo(said.filter(Boolean).join(' '), () =>
      act(moveSession, { id, version: saved.version, ...backTo(session) }),
    );
  }

  async function sendTimeOff(timeOff: TimeOff, to: Move): Promise<void> {
    const { id, version, start, end, practitionerId } = timeOff;
    const saved = await act(updateTimeOff, { id, version, ...to }, { quiet: true });
    toastWithUndo(`Now ${time.day(saved.start)}, ${time.hours(saved)}.`, () =>
      act(updateTimeOff, { id, version: saved.version, start, end, practitionerId }),
    );
  }

  function move(entry: Entry, to: Move & { squeezeIn?: true }): void {
    const { id, version } = entry.session ?? entry.timeOff;
    setSent((earlier) => ({ ...earlier, [id]: { ...to, version } }));
    const sending = entry.session ? sendSession(entry.session, to) : sendTimeOff(entry.timeOff, to);
    sending.catch((error: Error) => {
      setSent((earlier) => ({ ...earlier, [id]: undefined }));
      const clash = squeezableClash(error);
      if (!clash) return toastError(error);
      offerSqueezeIn(clashWords(clash), () => move(entry, { ...to, squeezeIn: true }));
    });
  }

  return { diary, move };
}
