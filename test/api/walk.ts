// Each file in samples/ gives, for "METHOD path":
//   roles    who may call it
//   input    (clinic, self) => a request that `self` could send, made of fresh records of `clinic`;
//            with `file: [name, content]` for an upload. In the portal, `self` has a `clientId`.
//   refusal  the status that an allowed role gets in place of 200, if it cannot simply succeed
import { expect } from 'vitest';
import { routes } from '../../src/server/features.ts';
import { toHttp } from '../../src/shared/contract/endpoint.ts';
import { withFile } from '../support/caller.ts';
import { openClinic } from '../support/clinic.ts';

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

const EXTREMES = [
  ...[null, '', 0, 1, -1, 2 ** 31, Number.MAX_SAFE_INTEGER, true, [], {}],
  ...['nul\0', '\ud800', `%_\\'"<b>\r\n😀`, '24:00', '00000000-0000-0000-0000-000000000000'],
  ...['1850-01-01', '2199-12-31', '1850-01-01T00:00:00+23:59', '2199-12-31T23:59:59.9999999999Z'],
];

/** Puts each extreme value that the schema lets through into each field of a valid request. */
export async function expectNoServerError(who, name, valid) {
  const schema = endpoints[name].input;
  for (const field of Object.keys(schema.shape)) {
    for (const value of EXTREMES) {
      const input = { ...valid, [field]: value };
      if (!schema.safeParse(input).success) continue;
      const { status } = await call(who, name, input);
      expect.soft(status, `${field}: ${JSON.stringify(value)}`).toBeLessThan(500);
    }
  }
}
