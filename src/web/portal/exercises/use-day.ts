import { sessionsDue } from '../../../shared/adherence/due.ts';
import type { PortalProgramme } from '../../../shared/contract/portal-programmes.ts';
import { useData } from '../api/hooks.ts';
import { useKept } from '../offline/kept.ts';
import type { WaitingLog } from '../offline/outbox.ts';
import { useClinic } from '../ui/context.ts';
import { clinicDate, useToday } from './clinic-date.ts';
import type { Run } from './player/run.ts';

export interface Day {
  today: string;
  /** False until it is known what has been done, or that the server cannot say. */
  isKnown: boolean;
  sessionsDue: number;
  sessionsDone: number;
  /** A session was reported in which every exercise was skipped. */
  wasSkipped: boolean;
  /** The positions of the exercises in the session that is due next today. */
  next?: number[];
  underWay?: Run;
}

/** Where a programme stands today, counting the logs that still wait on the device. */
export function useDay(programme: PortalProgramme): Day {
  const today = useToday();
  const { timeZone } = useClinic();
  const recent = useData('GET portal/logs', {});
  const waiting = useKept<WaitingLog>('log')
    .filter(({ refusal }) => !refusal)
    .map(({ log }) => ({
      ...log,
      doneOn: clinicDate(log.doneAt, timeZone),
      done: log.exercises.some(({ setsDone }) => setsDone),
    }));
  const logs = [...(recent.data?.items ?? []), ...waiting].filter(
    ({ programmeId, doneOn }) => programmeId === programme.id && doneOn === today,
  );
  const sessionsDone = new Set(logs.filter(({ done }) => done).map(({ id }) => id)).size;
  const due = programme.status === 'ACTIVE' ? sessionsDue(programme, today) : [];
  return {
    today,
    isKnown: !recent.isPending,
    sessionsDue: due.length,
    sessionsDone,
    wasSkipped: logs.some(({ done }) => !done),
    next: due[sessionsDone],
    underWay: useKept<Run>('run').find(({ programmeId }) => programmeId === programme.id),
  };
}
