import * as contract from '../../../shared/contract/portal-appointments.ts';
import * as links from '../../../shared/contract/reminder-links.ts';
import type { Feature } from '../../platform/feature.ts';
import { publicRoute } from '../../platform/http/route.ts';
import { portalRoute } from '../portal/index.ts';
import { bookOwnAppointment } from './book.ts';
import { downloadOwnAppointment } from './calendar-file.ts';
import { listTimesToMoveTo, moveOwnAppointment } from './move.ts';
import { listOwnAppointments, readOwnAppointment } from './own-appointments.ts';
import { cancelFromReminder, confirmFromReminder, openReminder } from './reminder-link.ts';
import { cancelOwnAppointment, confirmOwnAppointment } from './set-status.ts';
import { joinWaitList, leaveWaitList, readOwnWaitList } from './wait-list.ts';

export const portalAppointments: Feature = {
  routes: [
    portalRoute(contract.listOwnAppointments, listOwnAppointments),
    portalRoute(contract.readOwnAppointment, readOwnAppointment),
    portalRoute(contract.bookOwnAppointment, bookOwnAppointment),
    portalRoute(contract.confirmOwnAppointment, confirmOwnAppointment),
    portalRoute(contract.listTimesToMoveTo, listTimesToMoveTo),
    portalRoute(contract.moveOwnAppointment, moveOwnAppointment),
    portalRoute(contract.cancelOwnAppointment, cancelOwnAppointment),
    portalRoute(contract.downloadOwnAppointment, downloadOwnAppointment),
    portalRoute(contract.readOwnWaitList, readOwnWaitList),
    portalRoute(contract.joinWaitList, joinWaitList),
    portalRoute(contract.leaveWaitList, leaveWaitList),
    publicRoute(links.openReminder, openReminder),
    publicRoute(links.confirmFromReminder, confirmFromReminder),
    publicRoute(links.cancelFromReminder, cancelFromReminder),
  ],
};
