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

export const PROGRAMMES: Source[] = [versions, endings, requests];
