import type { ContactPoint, Organization, Patient, Practitioner } from '@medplum/fhirtypes';
import { sql } from 'kysely';
import { notFound } from '../../../../shared/errors.ts';
import { codeInWords } from '../../../../shared/names.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { anyOf } from '../../../platform/database/any-of.ts';
import { referTo, type Draft } from '../fhir-json.ts';

const GENDERS = { FEMALE: 'female', MALE: 'male', OTHER: 'other' } as const;

function telecom(email: string | null, ...phones: (string | null)[]): Draft<ContactPoint[]> {
  return [
    ...phones.map((value) => (value ? { system: 'phone' as const, value } : null)),
    email ? { system: 'email', value: email } : null,
  ];
}

export async function patient(ctx: ClinicContext, id: string): Promise<Draft<Patient>> {
  const client = await ctx.db
    .selectFrom('clients')
    .leftJoin('contacts as doctor', 'doctor.id', 'clients.doctorId')
    .selectAll('clients')
    .select('doctor.name as doctorName')
    .where('clients.id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('client'));
  const { title, firstName, lastName, preferredName, dateOfDeath, oldSystemId } = client;
  return {
    resourceType: 'Patient',
    id,
    identifier: [oldSystemId ? { use: 'old', value: oldSystemId } : null],
    active: !client.archived,
    name: [
      { family: lastName, given: [firstName], prefix: [title] },
      preferredName ? { use: 'nickname', given: [preferredName] } : null,
    ],
    telecom: telecom(client.email, client.phone, client.otherPhone),
    gender: client.sex && GENDERS[client.sex],
    birthDate: client.dateOfBirth,
    ...(dateOfDeath
      ? { deceasedDateTime: dateOfDeath }
      : { deceasedBoolean: client.deceased || null }),
    address: [
      {
        line: [client.addressLine1, client.addressLine2],
        city: client.city,
        state: client.region,
        postalCode: client.postcode,
        country: client.country,
      },
    ],
    contact: [
      ...(await relatives(ctx, id)),
      client.emergencyContact
        ? { relationship: [{ text: 'Emergency contact' }], name: { text: client.emergencyContact } }
        : null,
    ],
    generalPractitioner: [{ display: client.doctorName }],
    managingOrganization: referTo(ctx.clinic.id),
  };
}

async function relatives(
  { db }: ClinicContext,
  clientId: string,
): Promise<Draft<NonNullable<Patient['contact']>>> {
  const found = await db
    .selectFrom('relations')
    .leftJoin('contacts', 'contacts.id', 'relations.relativeContactId')
    .leftJoin('clients', 'clients.id', 'relations.relativeClientId')
    .select(['relationship', 'isGuardian', 'contacts.email', 'contacts.phone'])
    .select(sql<string>`coalesce(contacts.name, concat_ws(' ', first_name, last_name))`.as('name'))
    .where('relations.clientId', '=', clientId)
    .orderBy('relations.id')
    .execute();
  return found.map(({ relationship, isGuardian, name, email, phone }) => ({
    relationship: [{ text: codeInWords(relationship) }, isGuardian ? { text: 'Guardian' } : null],
    name: { text: name },
    telecom: telecom(email, phone),
  }));
}

export async function organization({ db }: ClinicContext): Promise<Draft<Organization>> {
  const { id, name, address, country, email, phone } = await db
    .selectFrom('clinics')
    .select(['id', 'name', 'address', 'country', 'email', 'phone'])
    .executeTakeFirstOrThrow();
  return {
    resourceType: 'Organization',
    id,
    name,
    telecom: telecom(email, phone),
    address: [{ text: address, country }],
  };
}

/** The team members among these ids. */
export async function practitioners(
  { db }: ClinicContext,
  ids: string[],
): Promise<Draft<Practitioner>[]> {
  const members = await db
    .selectFrom('memberships')
    .innerJoin('users', 'users.id', 'memberships.userId')
    .select(['memberships.id', 'firstName', 'lastName', 'title', 'registrationNumber', 'active'])
    .where('memberships.id', '=', anyOf(ids))
    .orderBy('memberships.id')
    .execute();
  return members.map(({ id, firstName, lastName, title, registrationNumber, active }) => ({
    resourceType: 'Practitioner',
    id,
    identifier: [
      registrationNumber
        ? { type: { text: 'Registration number' }, value: registrationNumber }
        : null,
    ],
    active,
    name: [{ family: lastName, given: [firstName] }],
    qualification: [{ code: { text: title } }],
  }));
}
