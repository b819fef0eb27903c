// Types alone: importing a contract's values would bring zod into the portal's bundle.
import type { Endpoint } from '../../../shared/contract/endpoint.ts';
import type * as signIn from '../../../shared/contract/portal.ts';

type EndpointsOf<Contract> = Extract<Contract[keyof Contract], Endpoint & { path: `portal/${string}` }>;

type Known = EndpointsOf<typeof signIn>;

/** Each endpoint under a name such as "GET portal/me". */
export type Endpoints = { [E in Known as `${E['method']} ${E['path']}`]: E };
export type Name = keyof Endpoints;
