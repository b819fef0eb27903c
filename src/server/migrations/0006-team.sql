-- Keys in the file storage.
alter table memberships add photo_key text;
alter table clinics add logo_key text;

-- Deleted once it is accepted or revoked; the audit log keeps the history.
create table invitations (
  clinic_id uuid not null,
  id uuid not null default gen_random_uuid(),
  email text not null,
  role member_role not null,
  token_hash text not null unique,
  invited_by uuid not null,
  expires_at timestamptz not null,
  primary key (clinic_id, id),
  constraint one_invitation_per_role unique (clinic_id, email, role),
  foreign key (clinic_id, invited_by) references memberships (clinic_id, id)
);
call restrict_to_clinic('invitations');

create index on audit_log (clinic_id, actor_id, id);
create index on audit_log (clinic_id, action, id);
