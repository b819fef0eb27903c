import * as contacts from '../../../shared/contract/contacts.ts';
import * as contract from '../../../shared/contract/people.ts';
import type { Feature } from '../../platform/feature.ts';
import { route } from '../../platform/http/route.ts';
import { exportRoute } from '../../platform/list-export.ts';
import { listConsents } from './consents/list-consents.ts';
import { recordConsent } from './consents/record-consent.ts';
import { createContact } from './contacts/create-contact.ts';
import { contactColumns } from './contacts/export-columns.ts';
import { listContacts } from './contacts/list-contacts.ts';
import { readContact } from './contacts/read-contact.ts';
import { updateContact } from './contacts/update-contact.ts';
import { addRelation } from './relations/add-relation.ts';
import { listRelations } from './relations/list-relations.ts';
import { removeRelation } from './relations/remove-relation.ts';
import { updateRelation } from './relations/update-relation.ts';

export const people: Feature = {
  routes: [
    route(contacts.listContacts, listContacts),
    exportRoute(contacts.listContacts, listContacts, contactColumns),
    route(contacts.readContact, readContact),
    route(contacts.createContact, createContact),
    route(contacts.updateContact, updateContact),
    route(contract.listConsents, listConsents),
    route(contract.recordConsent, recordConsent),
    route(contract.listRelations, listRelations),
    route(contract.addRelation, addRelation),
    route(contract.updateRelation, updateRelation),
    route(contract.removeRelation, removeRelation),
  ],
};
