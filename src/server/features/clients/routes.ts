import * as contract from '../../../shared/contract/clients.ts';
import type { Feature } from '../../platform/feature.ts';
import { route } from '../../platform/http/route.ts';
import { createClient } from './create-client.ts';
import { listClients } from './list-clients.ts';
import { openClient } from './open-client.ts';
import { updateClient } from './update-client.ts';

export const clients: Feature = {
  routes: [
    route(contract.listClients, listClients),
    route(contract.openClient, openClient),
    route(contract.createClient, createClient),
    route(contract.updateClient, updateClient),
  ],
};
