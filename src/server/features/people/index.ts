export { recordConsent } from './consents/record-consent.ts';
export { createContact } from './contacts/create-contact.ts';
export { readContact } from './contacts/read-contact.ts';
export { addRelation } from './relations/add-relation.ts';
export { people } from './routes.ts';
export { removeImportedContacts, removeImportedFrom } from './imported/remove-imported.ts';
export {
  saveImportedConsents,
  saveImportedContacts,
  saveImportedRelations,
  type NewConsent,
  type NewContact,
  type NewRelation,
} from './imported/save-imported.ts';
export { selectRelations } from './relations/select-relations.ts';
export { currentConsents } from './consents/current-consents.ts';
export { insertConsents } from './consents/insert-consents.ts';
