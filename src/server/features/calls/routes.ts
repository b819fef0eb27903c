import * as contract from '../../../shared/contract/calls.ts';
import type { Feature } from '../../platform/feature.ts';
import { publicRoute, route } from '../../platform/http/route.ts';
import { portalRoute } from '../portal/index.ts';
import { joinLinkedCall, joinOwnCall, readLinkedCall, readOwnCall } from './as-client.ts';
import { joinCall, readCall } from './as-practitioner.ts';
import { listWaitingClients } from './list-waiting-clients.ts';
import { sendCallLink } from './send-call-link.ts';
import { notifySeated } from './signals/notices.ts';
import { serveSignals } from './signals/serve-signals.ts';

export const calls: Feature = {
  routes: [
    route(contract.readCall, readCall),
    route(contract.joinCall, joinCall),
    route(contract.listWaitingClients, listWaitingClients),
    route(contract.sendCallLink, sendCallLink),
    portalRoute(contract.readOwnCall, readOwnCall),
    portalRoute(contract.joinOwnCall, joinOwnCall),
    publicRoute(contract.readLinkedCall, readLinkedCall),
    publicRoute(contract.joinLinkedCall, joinLinkedCall),
  ],
  hooks: { appointmentsChanged: [notifySeated] },
  mount: serveSignals,
};
