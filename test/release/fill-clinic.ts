// The clinic of a release's fixtures: each endpoint's sample request is sent once.
import { readdirSync } from 'node:fs';
import { routes } from '../../src/server/features.ts';
import { toHttp } from '../../src/shared/contract/endpoint.ts';
import { PORTAL, PUBLIC, TEAM } from '../api/samples/roles.ts';
import { withFile } from '../support/caller.ts';
import { openClinic, PASSWORD } from '../support/clinic.ts';
import { portalClient } from '../support/portal.ts';
import { turnOnTwoFactor } from '../support/two-factor.ts';
import { addRarerRecords } from './rarer-records.ts';

const samples = {};
for (const name of readdirSync('test/api/samples').sort())
  Object.assign(samples, (await import(`../api/samples/${name}`)).default);

/** These tell of the installation and its backups, and not of the clinic's records. */
const NOT_RECORDS = /^dashboard\/(health|set-up)/;

const readable = routes
  .map(({ endpoint }) => endpoint)
  .filter(({ method, download, path }) => method === 'GET' && !download && !NOT_RECORDS.test(path))
  .map(({ path }) => new RegExp(`^${path.replace(/:\w+/g, '[^/]+')}(\\?|$)`));

/** Resolves to the people, and to the addresses at which each can read what was made. */
export async function fillClinic(site) {
  const opened = await openClinic(site);
  const clinic = { ...opened, site, staff: await opened.hire('STAFF') };
  const people = {
    MANAGER: clinic.manager,
    PRACTITIONER: clinic.practitioner,
    STAFF: clinic.staff,
    [PORTAL]: await portalClient(site, clinic),
  };
  const questions = new Map();
  function ask(who, ...urls) {
    for (const url of urls.filter((each) => readable.some((path) => path.test(each))))
      if (url.startsWith('portal/') === (who === PORTAL))
        questions.set(`${who} ${url}`, { who, url });
  }

  for (const { endpoint } of routes) {
    const name = `${endpoint.method} ${endpoint.path}`;
    const { roles, input, refusal } = samples[name];
    if (roles === PUBLIC || refusal || endpoint.download) continue;
    const who = roles === PORTAL ? PORTAL : TEAM.find((role) => roles.includes(role));
    const { file, ...fields } = (await input?.(clinic, people[who])) ?? {};
    const { url, body } = toHttp(endpoint, fields);
    const send = people[who][endpoint.method.toLowerCase()];
    const { id } = await send(url, file ? withFile(...file, body) : body);

    // After `POST invoices/7/void`, what changed shows at `invoices/7`.
    const steps = url.split('/').map((_, index, all) => all.slice(0, index + 1).join('/'));
    const made =
      id && endpoint.method === 'POST'
        ? [`${url}/${id}`, `${steps.at(-1).split('/').at(-1)}/${id}`]
        : [];
    ask(who, ...(endpoint.method === 'GET' ? [url] : [...steps, ...made]));
  }
  const feed = await addRarerRecords(clinic, ask);

  const colleague = await clinic.hire('PRACTITIONER');
  const guarded = { email: colleague.email, secret: (await turnOnTwoFactor(colleague)).secret };
  const script = { name: 'Books', scopes: ['billing:read'], currentPassword: PASSWORD };
  const tokens = { script: (await clinic.practitioner.post('api-tokens', script)).token };
  ask('script', 'payments');
  for (const [who, { refreshToken, post }] of Object.entries(people)) {
    const path = who === PORTAL ? 'portal/auth/refresh-token' : 'auth/refresh-token';
    tokens[who] = (await post(path, { refreshToken })).accessToken;
  }

  // Reading a record adds to the logs, so they are read first.
  const isLog = ({ url }) => Number(/(audit|access)-log/.test(url));
  const inOrder = [...questions.values()].sort((one, other) => isLog(other) - isLog(one));
  return { tokens, guarded, feed, questions: inOrder };
}
