import { lookup } from 'node:dns';
import http from 'node:http';
import https from 'node:https';
import type { LookupFunction } from 'node:net';
import { Webhook as Signer } from 'standardwebhooks';
import { VERSION } from '../../platform/version.ts';
import { isPublicAddress, namesPrivateAddress, NOT_PUBLIC } from './public-address.ts';

const WAIT_SECONDS = 15;

export interface Posting {
  id: string;
  url: string;
  secret: string;
  payload: object;
  sentAt: Date;
  allowsPrivate: boolean;
}

/** The receiver's status, if it gave one. Its body is never read, and no redirect is followed. */
export interface Answer {
  status?: number;
  words: string;
}

/** The connection uses the addresses that were checked, so a name cannot change in between. */
const lookUpPublic: LookupFunction = (hostname, options, callback) =>
  lookup(hostname, options, (error, found, family) => {
    if (error) return callback(error, found, family);
    const addresses = typeof found === 'string' ? [found] : found.map(({ address }) => address);
    callback(addresses.every(isPublicAddress) ? null : new Error(NOT_PUBLIC), found, family);
  });

export function postEvent(posting: Posting): Promise<Answer> {
  const { id, secret, sentAt, allowsPrivate } = posting;
  const url = new URL(posting.url);
  if (!allowsPrivate && namesPrivateAddress(url)) return Promise.resolve({ words: NOT_PUBLIC });

  const body = JSON.stringify(posting.payload);
  const options = {
    method: 'POST',
    agent: false,
    lookup: allowsPrivate ? undefined : lookUpPublic,
    signal: AbortSignal.timeout(WAIT_SECONDS * 1000),
    headers: {
      'content-type': 'application/json',
      'user-agent': `Kinehub/${VERSION}`,
      'webhook-id': id,
      'webhook-timestamp': Math.floor(sentAt.getTime() / 1000),
      'webhook-signature': new Signer(secret).sign(id, sentAt, body),
    },
  };
  return new Promise<Answer>((resolve, reject) => {
    (url.protocol === 'https:' ? https : http)
      .request(url, options, (response) => {
        const status = response.statusCode;
        resolve({ status, words: `${status} ${http.STATUS_CODES[status!] ?? ''}`.trim() });
        response.destroy();
      })
      .on('error', reject)
      // A switch of protocol is neither an answer nor an error.
      .on('close', () => reject(new Error('The connection closed without an answer')))
      .end(body);
  }).catch(({ name, message, code }: NodeJS.ErrnoException) => ({
    words: name === 'AbortError' ? `No answer in ${WAIT_SECONDS} seconds` : message || String(code),
  }));
}
