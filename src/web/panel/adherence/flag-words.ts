import type { FlaggedClient } from '../../../shared/contract/adherence.ts';
import type { Format } from '../../../shared/format.ts';
import { counted, dotted } from '../../../shared/words.ts';
import { SHORT_DATE } from '../../lib/progress/day-words.ts';
import { detailsPath } from '../programmes/paths.ts';

export function whenFlagged(flagged: FlaggedClient, format: Format): string {
  const { reportedAt, programmeId, flagIds } = flagged;
  return dotted(
    `${format.date(reportedAt, SHORT_DATE)}, ${programmeId ? 'after exercise' : 'in a questionnaire'}`,
    flagIds.length > 1 && counted(flagIds.length - 1, 'more flag'),
  );
}

export function flagPath({ programmeId, clientId }: FlaggedClient): string {
  return programmeId ? detailsPath(programmeId) : `/clients/${clientId}?tab=outcomes`;
}
