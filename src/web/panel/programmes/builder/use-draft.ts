import type { UseQueryResult } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import {
  openProgramme,
  USUAL_TITLE,
  type Programme,
} from '../../../../shared/contract/programmes.ts';
import { useStore } from '../../../lib/store.ts';
import { useApi } from '../../../lib/use-api.ts';
import { useUnsavedChanges } from '../../ui/unsaved-changes.ts';
import { createAutosave, type Autosave, type DraftState } from './autosave.ts';

export interface Origin {
  /** Left out until there is a draft. */
  programmeId?: string;
  categoryId?: string | null;
  caseId?: string | null;
  /** Makes the draft on the server, at the first change. */
  start: () => Promise<Programme>;
}

export interface Editing extends DraftState, Pick<Autosave, 'change' | 'flush'> {
  stored: UseQueryResult<Programme>;
}

const BLANK = { title: USUAL_TITLE, description: null, startsOn: null, endsOn: null };

export function useDraft({
  programmeId,
  categoryId = null,
  caseId = null,
  start,
}: Origin): Editing {
  const [autosave] = useState(() =>
    createAutosave({ ...BLANK, categoryId, caseId, exercises: [] }, start),
  );
  const state = useStore(autosave.state);
  const id = state.id ?? programmeId;
  const stored = useApi(openProgramme, id ? { id } : null, { quiet: true });
  useEffect(() => stored.data && autosave.follow(stored.data), [autosave, stored.data]);

  // Leaving asks only when saving fails. Otherwise the last change follows by itself.
  useUnsavedChanges(() => isFailing(autosave));
  useEffect(() => () => (isFailing(autosave) ? autosave.stop() : undefined), [autosave]);
  return { ...state, stored, change: autosave.change, flush: autosave.flush };
}

function isFailing({ state }: Autosave): boolean {
  return ['UNREACHABLE', 'REFUSED'].includes(state.get().saving);
}

export interface PaneProps {
  editing: Editing;
  /** Null for a template. */
  clientId: string | null;
}
