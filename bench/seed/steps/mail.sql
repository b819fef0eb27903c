create unlogged table seed.chats as
select *, first_day + 2 + time '18:30' as asked_at, first_day + 4 < {{today}}::date as answered
from prescribed where course % 3 = 0 and first_day + 2 < {{today}}::date;

insert into messages (clinic_id, id, client_id, login_id, author_id, text, sent_at)
select {{clinic}}, seed.id('message', course * 2 + turn), client_id, login_id,
  case when turn = 1 then practitioner_id end,
  (array['Should the second exercise ache the next morning?', 'A little is fine, if it settles in a day.'])[turn + 1],
  asked_at + turn * interval '15 hours' as sent_at
from chats, generate_series(0, 1) turn where turn = 0 or answered order by sent_at;

insert into message_deliveries (clinic_id, message_id, login_id, mailed_at, read_at)
select clinic_id, id, login_id, sent_at, sent_at from messages where author_id is not null;

insert into unread_messages (clinic_id, member_id, message_id)
select {{clinic}}, practitioner_id, seed.id('message', course * 2) from chats where not answered;

insert into conversations (clinic_id, id, client_id, closed, last_message_at)
select clinic_id, client_id, client_id, max(sent_at) < {{today}}::date - 14, max(sent_at)
from messages group by clinic_id, client_id;

-- Tomorrow's reminders have gone too, so that the server does not start with a backlog.
create unlogged table seed.reminded as
select v.visit, v.id, v.client_id, v.start, v.service_name, v.practitioner_name, p.email, p.first_name,
  least(v.start - interval '1 day', now()) as at
from visits v join people p using (client)
where status <> 'CANCELLED' and day <= {{today}}::date + 2 order by start;

insert into automatic_mails (clinic_id, id, kind, client_id, appointment_id, start, at)
select {{clinic}}, id, 'REMINDER', client_id, id, start, at from reminded;

insert into mails (clinic_id, id, client_id, appointment_id, kind, channel, recipient,
  recipient_client_id, subject, body, state, tries, gives_up_at, created_at, sent_at)
select {{clinic}}, seed.id('mail', visit), client_id, id, 'REMINDER', 'EMAIL', email, client_id,
  'Your appointment tomorrow',
  'Hello ' || first_name || E',\n\nWe will see you tomorrow: ' || service_name || ' with ' || practitioner_name || '.',
  'SENT', 1, at + interval '3 days', at, at
from reminded;
