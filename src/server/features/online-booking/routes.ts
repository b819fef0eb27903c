import * as contract from '../../../shared/contract/online-booking.ts';
import { inClinic } from '../../platform/context.ts';
import type { Feature } from '../../platform/feature.ts';
import { publicRoute } from '../../platform/http/route.ts';
import { askForBookingCode } from './ask-for-code.ts';
import { confirmBooking } from './confirm-booking.ts';
import { holdTime } from './holds/hold-time.ts';
import { readOffer } from './offer.ts';
import { listOpenTimes } from './times/list-open-times.ts';

export const onlineBooking: Feature = {
  routes: [
    publicRoute(contract.readBookingOffer, (visit, at) => inClinic(visit, at, readOffer)),
    publicRoute(contract.listOpenTimes, listOpenTimes),
    publicRoute(contract.holdTime, holdTime),
    publicRoute(contract.askForBookingCode, askForBookingCode),
    publicRoute(contract.confirmBooking, confirmBooking),
  ],
};
