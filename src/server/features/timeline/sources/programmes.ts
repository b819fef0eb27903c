import { sql } from 'kysely';
import { at, type Source } from '../source.ts';

const versions: Source<{ title: string; number: number }> = {
  kind: 'PROGRAMME',
  rows: (clientId) => sql`
    select p.id, ${at('v.published_at')}, v.title, v.number
    from programmes p join programme_versions v on v.programme_id = p.id
    where p.client_id = ${clientId} and v.published_at is not null`,
  words: ({ title, number }) => ({
    title: number === 1 ? 'Programme started' : 'Programme changed',
    detail: title,
  }),
};

const endings: Source<{ title: string; status: string }> = {
  kind: 'PROGRAMME',
  rows: (clientId) => sql`
    select p.id, ${at('p.closed_at')}, v.title, p.status
    from programmes p join programme_versions v on v.programme_id = p.id and v.number = p.published_number
    where p.client_id = ${clientId} and p.closed_at is not null`,
  words: ({ title, status }) => ({
    title: status === 'COMPLETED' ? 'Programme completed' : 'Programme archived',
    detail: title,
  }),
};

const requests: Source<{ description: string; status: string }> = {
  kind: 'REQUEST',
  rows: (clientId) => sql`
    select id, ${at('created_at')}, left(description, 300) as description, status
    from programme_requests where client_id = ${clientId}`,
  words: ({ description, status }) => ({
    title: 'Programme requested',
    detail: description,
    flag: { NEW: 'New', IN_PROGRESS: 'In progress', DECLINED: 'Declined' }[status],
  }),
};

/** Only the sessions that say something. The rest would bury all else, and show on the programme. */
const logs: Source<{ pain: number | null; comment: string | null; flagged: boolean }> = {
  kind: 'LOG',
  rows: (clientId) => sql`
    select l.programme_id as id, ${at('l.done_at')}, l.pain, left(l.comment, 300) as comment,
      f.id is not null as flagged
    from exercise_logs l left join pain_flags f on f.client_id = l.client_id and f.log_id = l.id
    where l.client_id = ${clientId} and (l.comment is not null or f.id is not null)`,
  words: ({ pain, comment, flagged }) => ({
    title: pain === null ? 'Session at home' : `Session at home, pain ${pain}/10`,
    detail: comment ?? undefined,
    flag: flagged ? 'Flagged' : undefined,
  }),
};

export const PROGRAMMES: Source[] = [versions, endings, logs, requests];
