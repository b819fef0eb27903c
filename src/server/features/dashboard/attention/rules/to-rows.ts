import {
  MARKS_OF_A_ROW,
  REASON_KINDS,
  type AttentionRow,
  type AttentionView,
  type ReasonKind,
} from '../../../../../shared/contract/attention.ts';
import { groupBy } from '../../../../../shared/group-by.ts';
import type { Finding } from '../finding.ts';

export interface Colleague {
  id: string;
  name: string;
  isAway: boolean;
}

export interface Subject {
  clientId: string;
  clientName: string;
  phone: string | null;
  archived: boolean;
  /** Of the reader's snoozes that still last. */
  wakesOn: string | null;
  snoozedMarks: string[];
}

interface Reader {
  me: string;
  practitioners: Colleague[];
  show: AttentionView;
}

/** Archiving a client says that their care is over. What they send or owe still counts. */
const OF_CARE: ReasonKind[] = ['OUTCOME', 'EXERCISES', 'COVER', 'NO_NEXT'];
const PAPERWORK: ReasonKind[] = ['NOTE', 'INVOICE'];

const rank = ({ reason }: Finding): number => REASON_KINDS.indexOf(reason.kind);
const marksOf = (findings: Finding[]): string[] =>
  [...new Set(findings.flatMap(({ marks }) => marks))].slice(0, MARKS_OF_A_ROW);

/** One row for each subject who belongs in the view, the most urgent first. */
export function toRows(findings: Finding[], subjects: Subject[], reader: Reader): AttentionRow[] {
  const { me, practitioners, show } = reader;
  const ownerOf = ({ ownerId }: Finding): Colleague | undefined =>
    practitioners.find(({ id }) => id === ownerId && id !== me);
  const isMine = (finding: Finding): boolean => {
    const owner = ownerOf(finding);
    return !owner || (owner.isAway && !PAPERWORK.includes(finding.reason.kind));
  };
  const byUrgency = (a: Finding, b: Finding): number => rank(a) - rank(b) || b.weight - a.weight;
  const ofClient = groupBy(findings.toSorted(byUrgency), ({ clientId }) => clientId);

  function shownFor({ clientId, archived, snoozedMarks }: Subject): Finding[] {
    const all = ofClient
      .get(clientId)!
      .filter(({ reason }) => !archived || !OF_CARE.includes(reason.kind));
    const snoozed = new Set(snoozedMarks);
    const isAsleep = (some: Finding[]): boolean => marksOf(some).every((mark) => snoozed.has(mark));
    if (show !== 'snoozed') return isAsleep(all) ? [] : all;
    return isAsleep(all.filter(isMine)) ? all.filter((finding) => isAsleep([finding])) : [];
  }

  return subjects
    .map((subject) => ({ subject, shown: shownFor(subject) }))
    .filter(({ shown }) => shown.length > 0)
    .sort((a, b) => byUrgency(a.shown[0]!, b.shown[0]!) || b.shown.length - a.shown.length)
    .map(({ subject: { clientId, clientName, phone, wakesOn }, shown }) => ({
      ...{ clientId, clientName, phone },
      reasons: shown.map(({ reason }) => reason),
      colleague: ownerOf(shown[0]!) ?? null,
      marks: marksOf(shown),
      wakesOn: show === 'snoozed' ? wakesOn : null,
    }));
}
