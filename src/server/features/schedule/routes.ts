import * as contract from '../../../shared/contract/schedule.ts';
import type { Feature } from '../../platform/feature.ts';
import { route } from '../../platform/http/route.ts';
import { addClosedDays } from './closed-days/add-closed-days.ts';
import { listClosedDays } from './closed-days/list-closed-days.ts';
import { removeClosedDays } from './closed-days/remove-closed-days.ts';
import { ownHoursOnly } from './hours/own-hours-only.ts';
import { readHours } from './hours/read-hours.ts';
import { removeHoursException } from './hours/remove-hours-exception.ts';
import { setHoursException } from './hours/set-hours-exception.ts';
import { setWeeklyHours } from './hours/set-weekly-hours.ts';
import { createRoom } from './rooms/create-room.ts';
import { listRooms } from './rooms/list-rooms.ts';
import { updateRoom } from './rooms/update-room.ts';
import { createTimeOff } from './time-off/create-time-off.ts';
import { listTimeOff } from './time-off/list-time-off.ts';
import { removeTimeOff } from './time-off/remove-time-off.ts';
import { updateTimeOff } from './time-off/update-time-off.ts';

export const schedule: Feature = {
  routes: [
    route(contract.readHours, readHours),
    route(contract.setWeeklyHours, ownHoursOnly(setWeeklyHours)),
    route(contract.setHoursException, ownHoursOnly(setHoursException)),
    route(contract.removeHoursException, ownHoursOnly(removeHoursException)),
    route(contract.listTimeOff, listTimeOff),
    route(contract.createTimeOff, createTimeOff),
    route(contract.updateTimeOff, updateTimeOff),
    route(contract.removeTimeOff, removeTimeOff),
    route(contract.listClosedDays, listClosedDays),
    route(contract.addClosedDays, addClosedDays),
    route(contract.removeClosedDays, removeClosedDays),
    route(contract.listRooms, listRooms),
    route(contract.createRoom, createRoom),
    route(contract.updateRoom, updateRoom),
  ],
};
