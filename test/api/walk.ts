// Each file in samples/ gives, for "METHOD path":
//   roles    who may call it
//   input    (clinic, self) => a request that `self` could send, made of fresh records of `clinic`;
//            with `file: [name, content]` for an upload. In the portal, `self` has a `clientId`.
//   refusal  the status that an allowed role gets in place of 200, if it cannot simply succeed
import { routes } from '../../src/server/features.ts';
import { toHttp } from '../../src/shared/contract/endpoint.ts';
import { withFile } from '../support/caller.ts';
import { openClinic } from '../support/clinic.ts';
import { PORTAL, PUBLIC, TEAM } from './samples/roles.ts';

export const samples = Object.assign(
  {},
  ...Object.values(
    import.meta.glob(['./samples/*.ts', '!./samples/roles.ts'], { eager: true, import: 'default' }),
  ),
);
export const endpoints = Object.fromEntries(
  routes.map(({ endpoint }) => [`${endpoint.method} ${endpoint.path}`, endpoint]),
);

export const idsIn = (value) =>
  JSON.stringify(value).match(/[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/g) ?? [];

export async function staffedClinic(site) {
  const clinic = await openClinic(site);
  return { ...clinic, site, staff: await clinic.hire('STAFF') };
}

export const inputFor = async (name, clinic, self) =>
  (await samples[name].input?.(clinic, self)) ?? {};

export function call(who, name, { file, ...input }) {
  const { url, body } = toHttp(endpoints[name], input);
  return who.try[endpoints[name].method.toLowerCase()](url, file ? withFile(...file, body) : body);
}

/** Someone who may call the endpoint. For the portal's, the clinic needs a `client`. */
export function callerOf(name, clinic) {
  const { roles } = samples[name];
  if (roles === PUBLIC) return {};
  if (roles === PORTAL) return clinic.client;
  return clinic[TEAM.find((role) => roles.includes(role)).toLowerCase()];
}
