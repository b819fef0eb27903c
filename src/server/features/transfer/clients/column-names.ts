import {
  type BuiltInField,
  CLIENT_FIELD_NAMES,
  type ClientField,
} from '../../../../shared/contract/client-columns.ts';
import type { OwnField } from '../../../../shared/contract/own-fields.ts';
import { type Column, columnKey, columnMatcher } from '../tables/match-columns.ts';
import type { Table } from '../tables/table.ts';
import { LINK_COLUMN_NAMES } from './links/column-names.ts';
import { matchOwnColumns } from './links/own-columns.ts';

export type ClientColumn = Column<ClientField>;

const NAMES: Record<BuiltInField, string> = {
  ...LINK_COLUMN_NAMES,
  fullName: `full name, name, patient, client, customer, display name, contact name, naam,
    nom complet, nombre completo, nombre, nome, nom`,
  title: 'title, name prefix, prefix, salutation, honorific, anrede, civilité',
  firstName: `first name, first names, given name, given names, forename, forenames, first, given,
    fname, christian name, legal first name, vorname, prénom, voornaam, förnamn, fornavn, imię`,
  lastName: `last name, family name, surname, last, family, lname, legal last name, nachname,
    familienname, nom de famille, achternaam, apellidos, apellido, primer apellido,
    apellido 1, cognome, sobrenome, apelido,
    efternamn, efternavn, nazwisko`,
  preferredName: 'preferred name, preferred first name, known as, nickname, goes by',
  pronouns: 'pronouns, pronoun, preferred pronouns',
  sex: 'sex, sex at birth, birth sex, gender, geschlecht, sexe, sexo, sesso, geslacht',
  dateOfBirth: `date of birth, birth date, dob, birthday, born, born on, birth, bday, geburtsdatum,
    geburtstag, date de naissance, fecha de nacimiento, data di nascita, data de nascimento,
    geboortedatum, né(e) le`,
  dateOfDeath: `date of death, death date, dod, deceased date, date deceased, deceased at,
    deceased on, died, died on, sterbedatum, date de décès`,
  deceased: 'deceased, is deceased, dead, verstorben',
  email: `email, email address, primary email, email 1, email 1 value, email address 1, home email,
    personal email, contact email, mail, email 2, email 2 value, email 2 address, email address 2,
    work email, other email, secondary email, email 3, email 3 value, email 3 address,
    email 4 value, email 5 value, email adresse, courriel, correo, correo electrónico`,
  phone: `mobile, mobile phone, mobile number, mobile phone number, mobile no, mobile tel,
    mobile telephone, phone mobile, tel mobile, cell, cell phone, cell number, phone cell, handy,
    mobil, mobiel, portable, móvil, celular, cellulare, phone, phone number, phone numbers, phones,
    phone no, primary phone, main phone, telephone, telephone number, tel, tel no, contact number,
    contact phone, phone 1, phone number 1, telefon, telefonnummer, teléfono, telefone, telefoon,
    home phone, home phone number, home number, home tel, home telephone, phone home, tel home,
    landline, phone 2, phone number 2, home phone 2, work phone, work phone number, work number,
    work tel, work telephone, phone work, tel work, business phone, business phone 2, phone 3,
    unlabelled phone, mob, ph, home ph, work ph`,
  otherPhone: 'other phone, other phone number, alternative phone, alternate phone, second phone',
  addressLine1: `address line 1, address 1, street address, street address 1, address 1 street,
    home street, street, street 1, address, address lines, home address, postal address,
    mailing address, addr 1, line 1, straße, strasse, adresse, adres, straat, dirección, indirizzo`,
  addressLine2: `address line 2, address 2, street address 2, street address line 2, street 2,
    addr 2, line 2, address 1 extended address, home street 2, address line 3, address 3,
    home street 3, address 1 po box, home address po box, po box`,
  city: `city, town, town city, city town, suburb, address 1 city, home city, address city,
    locality, ort, stadt, wohnort, ville, ciudad, città, woonplaats, plaats`,
  region: `region, state, province, state province, province state, county state, address 1 region,
    home state, address state, county, bundesland, provincia`,
  postcode: `postcode, postal code, zip, zip code, postal, zip postal code, postal zip,
    postcode zip, address 1 postal code, home postal code, address postcode, eircode, plz,
    postleitzahl, code postal, código postal`,
  country: `country, country region, address 1 country, home country region, home country,
    address country, country code, land, pays, país`,
  occupation: `occupation, profession, job title, job, organization 1 title, organization title,
    beruf`,
  emergencyContact: `emergency contact, emergency contact name, next of kin, next of kin name,
    emergency contact relationship, emergency contact phone, emergency contact number,
    emergency phone, next of kin phone`,
  referralSource: 'referral source, referred by, referrer, referral, how did you hear about us',
  policyNumber: `policy number, policy no, policy, insurance number, insurance no, member number,
    membership number, member id, versichertennummer, polisnummer`,
  medicalAlerts: 'medical alerts, medical alert, alerts, alert, allergies',
  // After the note itself come details that have no field, but that a clinic would miss.
  note: `note, notes, comments, comment, remarks, extra information, notizen, bemerkung,
    middle name, middle, additional name, suffix, name suffix, maiden name, maiden,
    gender identity, reminder type,
    old reference id, segundo apellido, apellido 2`,
  archived: 'archived, is archived, archived at, inactive, patient status, client status',
  oldSystemId: `old system id, patient guid, patient id, client id, wuid, id, guid, uuid,
    patient number, client number, patient no, client no, customer id, customer number,
    external id, legacy id, record number, file number, chart number, mrn, reference, ref,
    patientennummer`,
  kinehubId: CLIENT_FIELD_NAMES.kinehubId,
};

const matcher = columnMatcher<ClientField>(
  {
    names: NAMES,
    manyColumns: [
      'email',
      'phone',
      'addressLine2',
      'emergencyContact',
      'medicalAlerts',
      'note',
      'tags',
      'guardian1Name',
      'guardian2Name',
    ],
  },
  /^(patient|client|customer)(?:s(?=name|first|last))?/,
);

export const scoreClientHeader = matcher.score;

const SENSITIVE =
  /ssn$|socialsecurity|socialinsurance|passport|^drivers|driv(ers|ing)licen|^race$|ethnic|religio|orientation|governmentid|national(id|insurance)|taxid|taxfile|creditcard|cardnumber|iban|bankaccount|password/;

/** No name in the vocabulary is one of these, so they are imported only when somebody asks. */
export function isSensitive(columnName: string): boolean {
  return SENSITIVE.test(columnKey(columnName));
}

export function matchClientColumns(
  table: Table,
  mapping: Record<string, ClientField | null> | undefined,
  ownFields: OwnField[],
): ClientColumn[] {
  const columns = matcher.match(table, mapping);
  const has = (field: ClientField): boolean => columns.some((column) => column.field === field);
  const byDefault = (name: string): boolean => !Object.hasOwn(mapping ?? {}, name);

  matchOwnColumns(columns, ownFields, byDefault);
  for (const column of columns.filter(({ name }) => byDefault(name))) {
    // Beside "Surname", a bare "Name" is the first name; beside "Vorname", it is the last.
    const isBareName = /^(name|naam|nom|nome|nombre)$/.test(columnKey(column.name));
    const [half, otherHalf] = columns.filter(({ field }) => /^(first|last)Name$/.test(`${field}`));
    if (isBareName && half && !otherHalf && !mostlyRepeats(table, column, half)) {
      column.field = half.field === 'firstName' ? 'lastName' : 'firstName';
    }
    if (columnKey(column.name) === 'oldreferenceid' && !has('oldSystemId')) {
      column.field = 'oldSystemId';
    }
    // A bare "Status" may be marital, or an invoice's, so its values have to show which.
    if (columnKey(column.name) === 'status' && !has('archived') && holdsStatuses(column)) {
      column.field = 'archived';
    }
    // A second "Phone", right after the emergency contact, is that person's.
    const before = columns.slice(Math.max(0, column.index - 2), column.index);
    const isRepeated = column.field === 'phone' && /\(\d+\)$/.test(column.name);
    if (isRepeated && before.some(({ field }) => field === 'emergencyContact')) {
      column.field = 'emergencyContact';
    }
  }
  return columns;
}

function holdsStatuses({ examples }: ClientColumn): boolean {
  return examples.some((text) => /^(active|inactive|archived|deceased)$/i.test(text));
}

function mostlyRepeats({ rows }: Table, whole: ClientColumn, part: ClientColumn): boolean {
  const repeating = rows.filter(({ cells }) =>
    cells[whole.index]?.includes(cells[part.index] ?? ''),
  );
  return repeating.length > rows.length / 2;
}
