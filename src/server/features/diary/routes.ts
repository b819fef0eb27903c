import * as calendar from '../../../shared/contract/calendar.ts';
import * as appointments from '../../../shared/contract/diary.ts';
import * as bulk from '../../../shared/contract/bulk-changes.ts';
import * as series from '../../../shared/contract/series.ts';
import * as waitList from '../../../shared/contract/wait-list.ts';
import type { Feature } from '../../platform/feature.ts';
import { everydayRoute, publicRoute, route } from '../../platform/http/route.ts';
import { exportRoute } from '../../platform/list-export.ts';
import { bookAppointment } from './appointments/book-appointment.ts';
import { countUpcoming } from './appointments/count-upcoming.ts';
import { appointmentsExport } from './appointments/export-appointments.ts';
import { listAppointments } from './appointments/list-appointments.ts';
import { moveAppointments } from './appointments/move-appointments.ts';
import { previewBooking } from './appointments/preview-booking.ts';
import { putOnCase } from './appointments/put-on-case.ts';
import { readAppointment } from './appointments/read-appointment.ts';
import { readHistory } from './appointments/read-history.ts';
import { setStatus } from './appointments/set-status.ts';
import { setStatuses } from './appointments/set-statuses.ts';
import { undoStatuses } from './appointments/undo-statuses.ts';
import { updateAppointment } from './appointments/update-appointment.ts';
import { nextFreeSlots } from './availability/next-free-slots.ts';
import { readAvailability } from './availability/read-availability.ts';
import { cancelSession } from './calendar/cancel-session.ts';
import { moveSession } from './calendar/move-session.ts';
import { readCalendar } from './calendar/read-calendar.ts';
import { readCalendarHours } from './calendar/read-calendar-hours.ts';
import { readSession } from './calendar/read-session.ts';
import { scheduleClass } from './calendar/schedule-class.ts';
import { createFeed } from './feed/create-feed.ts';
import { downloadFeed } from './feed/download-feed.ts';
import { readFeed } from './feed/read-feed.ts';
import { revokeFeed } from './feed/revoke-feed.ts';
import { cancelSeries } from './series/cancel-series.ts';
import { changeSeries } from './series/change-series.ts';
import { previewSeriesChange } from './series/preview-series-change.ts';
import { addToWaitList } from './wait-list/add-to-wait-list.ts';
import { waitListColumns } from './wait-list/export-columns.ts';
import { listWaitList } from './wait-list/list-wait-list.ts';
import { matchWaitList } from './wait-list/match-wait-list.ts';
import { readWaitListEntry } from './wait-list/read-entry.ts';
import { updateWaitListEntry } from './wait-list/update-entry.ts';

export const diary: Feature = {
  routes: [
    everydayRoute(appointments.previewBooking, previewBooking),
    everydayRoute(appointments.bookAppointment, bookAppointment),
    everydayRoute(appointments.listAppointments, listAppointments),
    appointmentsExport,
    everydayRoute(appointments.readAppointment, readAppointment),
    route(appointments.readAppointmentHistory, readHistory),
    route(appointments.updateAppointment, updateAppointment),
    everydayRoute(appointments.setStatus, setStatus),
    route(bulk.setStatuses, setStatuses),
    route(bulk.undoStatuses, undoStatuses),
    route(bulk.putOnCase, putOnCase),
    route(bulk.moveAppointments, moveAppointments),
    route(appointments.countUpcomingAppointments, countUpcoming),

    route(series.previewSeriesChange, previewSeriesChange),
    route(series.changeSeries, changeSeries),
    route(series.cancelSeries, cancelSeries),

    everydayRoute(calendar.readCalendar, readCalendar),
    everydayRoute(calendar.readCalendarHours, readCalendarHours),
    everydayRoute(calendar.readSession, readSession),
    route(calendar.scheduleClass, scheduleClass),
    everydayRoute(calendar.moveSession, moveSession),
    route(calendar.cancelSession, cancelSession),
    everydayRoute(calendar.readAvailability, readAvailability),
    everydayRoute(calendar.nextFreeSlots, nextFreeSlots),
    route(calendar.readFeed, readFeed),
    route(calendar.createFeed, createFeed),
    route(calendar.revokeFeed, revokeFeed),
    publicRoute(calendar.downloadFeed, downloadFeed),

    route(waitList.listWaitList, listWaitList),
    exportRoute(waitList.listWaitList, listWaitList, waitListColumns),
    route(waitList.readWaitListEntry, readWaitListEntry),
    route(waitList.addToWaitList, addToWaitList),
    route(waitList.updateWaitListEntry, updateWaitListEntry),
    route(waitList.matchWaitList, matchWaitList),
  ],
};
