import { sql } from 'kysely';
import { CONSENT_NAMES, type ConsentKind } from '../../../../shared/contract/people.ts';
import { can } from '../../../../shared/permissions.ts';
import { at, onDay, type Source } from '../source.ts';

const forms: Source<{ name: string; filled: boolean }> = {
  kind: 'FORM',
  rows: (clientId) => sql`
    select id, ${at('coalesce(submitted_at, sent_at)')}, name, submitted_at is not null as filled
    from client_forms where client_id = ${clientId}`,
  words: ({ name, filled }) => ({ title: filled ? 'Form filled in' : 'Form given', detail: name }),
};

const files: Source<{ name: string }> = {
  kind: 'FILE',
  rows: (clientId, { actor }) => sql`
    select id, ${at('created_at')}, name from client_files
    where client_id = ${clientId} and not removed and (not clinical or ${can(actor, 'clinical.read')})`,
  words: ({ name }) => ({ title: 'File added', detail: name }),
};

/** A day's answers are one entry. */
const consents: Source<{ answers: [ConsentKind, boolean][] }> = {
  kind: 'CONSENT',
  rows: (clientId, ctx) => sql`
    select (array_agg(id order by position))[1] as id, ${onDay(ctx, 'decided_on', 'max(recorded_at)')},
      jsonb_agg(jsonb_build_array(kind, given) order by position) as answers
    from consents where client_id = ${clientId} group by decided_on`,
  words: ({ answers }) => ({
    title: 'Consent recorded',
    detail: answers
      .map(([kind, given]) => `${CONSENT_NAMES[kind]}: ${given ? 'yes' : 'no'}`)
      .join(' · '),
  }),
};

const plannedRecalls: Source<{ reason: string; due: string }> = {
  kind: 'RECALL',
  rows: (clientId) => sql`
    select id, ${at('created_at')}, reason, due_on as due from recalls where client_id = ${clientId}`,
  words: ({ reason, due }, format) => ({
    title: `Recall set for ${format.date(due)}`,
    detail: reason,
  }),
};

const doneRecalls: Source<{ reason: string; outcome: string | null }> = {
  kind: 'RECALL',
  rows: (clientId) => sql`
    select id, ${at('completed_at')}, reason, outcome
    from recalls where client_id = ${clientId} and completed_at is not null`,
  words: ({ reason, outcome }) => ({
    title: 'Recall done',
    detail: outcome ? `${reason} · ${outcome}` : reason,
  }),
};

export const DESK: Source[] = [forms, files, consents, plannedRecalls, doneRecalls];
