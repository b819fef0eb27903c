import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll } from 'vitest';

const SID = `AC${'1'.repeat(32)}`;
const TOKEN = 'stand-in-token';

/** A stand-in for Twilio's Messages resource on loopback, written from its published reference. */
export function useTwilio() {
  const twilio = {
    settings: {
      TWILIO_ACCOUNT_SID: SID,
      TWILIO_AUTH_TOKEN: TOKEN,
      TWILIO_FROM: '+447700900000',
      TWILIO_BASE_URL: '',
    },
    /** The fields of each message that was accepted. */
    texts: [],
    /** Numbers that have replied STOP. */
    stopped: new Set(),
    isBusy: false,
  };

  function refusal({ method, url, headers }, { To = '', From, MessagingServiceSid, Body = '' }) {
    if (headers.authorization !== `Basic ${btoa(`${SID}:${TOKEN}`)}`)
      return [401, 20003, 'Not signed in'];
    if (method !== 'POST' || url !== `/2010-04-01/Accounts/${SID}/Messages.json`)
      return [404, 20404, 'No such resource'];
    if (twilio.isBusy) return [429, 20429, 'Too many requests'];
    if (!/^\+[1-9]\d{6,14}$/.test(To)) return [400, 21211, 'The number is not valid'];
    if (!From && !MessagingServiceSid) return [400, 21603, 'A sender is needed'];
    if (!Body) return [400, 21602, 'A body is needed'];
    if (Body.length > 1600) return [400, 21617, 'The body is too long'];
    if (twilio.stopped.has(To)) return [400, 21610, 'The recipient has opted out'];
    return [];
  }

  const server = createServer(async (request, response) => {
    const isForm = request.headers['content-type']?.startsWith('application/x-www-form-urlencoded');
    const body = await text(request);
    const fields = Object.fromEntries(new URLSearchParams(isForm ? body : ''));
    const [status = 201, code, message] = refusal(request, fields);
    if (!code) twilio.texts.push(fields);
    response.writeHead(status, { 'content-type': 'application/json' });
    response.end(
      JSON.stringify(
        code ? { code, message, status } : { sid: `SM${'2'.repeat(32)}`, status: 'queued' },
      ),
    );
  });

  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    twilio.settings.TWILIO_BASE_URL = `http://127.0.0.1:${server.address().port}`;
  });
  afterAll(async () => {
    server.close().closeAllConnections();
    await once(server, 'close');
  });
  return twilio;
}
