// Types alone: importing a contract's values would bring zod into the portal's bundle.
import type { Endpoint } from '../../../shared/contract/endpoint.ts';
import type * as exerciseLogs from '../../../shared/contract/exercise-logs.ts';
import type * as forms from '../../../shared/contract/forms.ts';
import type * as onlineBooking from '../../../shared/contract/online-booking.ts';
import type * as portalAccount from '../../../shared/contract/portal-account.ts';
import type * as portalAppointments from '../../../shared/contract/portal-appointments.ts';
import type * as portalProgrammes from '../../../shared/contract/portal-programmes.ts';
import type * as portalMessages from '../../../shared/contract/portal-messages.ts';
import type * as unsubscribe from '../../../shared/contract/unsubscribe.ts';
import type * as reminderLinks from '../../../shared/contract/reminder-links.ts';
import type * as offers from '../../../shared/contract/offers.ts';
import type * as calls from '../../../shared/contract/calls.ts';
import type * as signIn from '../../../shared/contract/portal.ts';

type EndpointsOf<Contract> = Extract<
  Contract[keyof Contract],
  Endpoint & { path: `portal/${string}` }
>;

type Known =
  | EndpointsOf<typeof signIn>
  | EndpointsOf<typeof forms>
  | EndpointsOf<typeof calls>
  | EndpointsOf<typeof offers>
  | EndpointsOf<typeof reminderLinks>
  | EndpointsOf<typeof unsubscribe>
  | EndpointsOf<typeof portalMessages>
  | EndpointsOf<typeof exerciseLogs>
  | EndpointsOf<typeof portalAppointments>
  | EndpointsOf<typeof onlineBooking>
  | EndpointsOf<typeof portalAccount>
  | EndpointsOf<typeof portalProgrammes>;

/** Each endpoint under a name such as "GET portal/me". */
export type Endpoints = { [E in Known as `${E['method']} ${E['path']}`]: E };
export type Name = keyof Endpoints;
