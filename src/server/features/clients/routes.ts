import * as contract from '../../../shared/contract/clients.ts';
import * as duplicates from '../../../shared/contract/duplicates.ts';
import * as fields from '../../../shared/contract/own-fields.ts';
import type { Feature } from '../../platform/feature.ts';
import { everydayRoute, longRoute, route } from '../../platform/http/route.ts';
import { createClient } from './create-client.ts';
import { findSimilarClients } from './duplicates/find-similar-clients.ts';
import { listDuplicates } from './duplicates/list-duplicates.ts';
import { tellApart } from './duplicates/tell-apart.ts';
import { listClients } from './list-clients.ts';
import { openClient } from './open-client.ts';
import { createOwnField } from './own-fields/create-own-field.ts';
import { listOwnFields } from './own-fields/list-own-fields.ts';
import { updateOwnField } from './own-fields/update-own-field.ts';
import { listTags } from './tags/list-tags.ts';
import { tagClients } from './tags/tag-clients.ts';
import { updateClient } from './update-client.ts';

export const clients: Feature = {
  routes: [
    everydayRoute(contract.listClients, listClients),
    everydayRoute(contract.openClient, openClient),
    route(contract.createClient, createClient),
    route(contract.updateClient, updateClient),
    route(contract.listTags, listTags),
    route(contract.tagClients, tagClients),
    route(fields.listOwnFields, listOwnFields),
    route(fields.createOwnField, createOwnField),
    route(fields.updateOwnField, updateOwnField),
    route(duplicates.findSimilarClients, findSimilarClients),
    longRoute(duplicates.listDuplicates, listDuplicates),
    route(duplicates.tellApart, tellApart),
  ],
};
