// Requests as bytes, so that they can be wrong in ways that no client library would allow.
import { withFile } from '../support/caller.ts';
import { RAW_JSON } from './values.ts';

const RAW = new RegExp(`"(${Object.keys(RAW_JSON).join('|')})"`, 'g');
const JSON_TYPE = 'application/json';

const asJson = (value) => JSON.stringify(value).replace(RAW, (_, name) => RAW_JSON[name]);

function asText(value, isQuery) {
  if (isQuery && Array.isArray(value)) return value.map((item) => asText(item, false)).join();
  return (typeof value === 'string' ? value : asJson(value ?? null)).toWellFormed();
}

/** The request, and as `received` the fields that the server will make of it. */
export function encode({ method, path, mediaType }, { file, ...input }) {
  const inPath = {};
  const address = path.replace(/:(\w+)/g, (_, name) => {
    inPath[name] = asText(input[name]);
    delete input[name];
    return encodeURIComponent(inPath[name]);
  });
  if (mediaType === JSON_TYPE) {
    const body = asJson(input);
    const headers = { 'content-type': JSON_TYPE };
    return { method, address, headers, body, received: { ...JSON.parse(body), ...inPath } };
  }
  const fields = Object.fromEntries(
    Object.entries(input).flatMap(([name, value]) =>
      value === undefined ? [] : [[name, asText(value, !mediaType)]],
    ),
  );
  const received = { ...fields, ...inPath };
  if (mediaType) return { method, address, body: withFile(...file, fields), received };
  // Node.js itself turns away an address of over 16 kB, and hangs up.
  const query = `${new URLSearchParams(fields)}`.slice(0, 8000);
  return { method, address: `${address}?${query}`, received };
}

const typed = (type, body) => (request) => ({
  ...request,
  headers: { 'content-type': type },
  body: body ?? request.body,
});
const headed = (headers) => (request) => ({
  ...request,
  headers: { ...request.headers, ...headers },
});
const queried = (more) => (request) => {
  const [path, query = ''] = request.address.split('?');
  return { ...request, address: `${path}?${query}&${more ?? query}` };
};
const MULTIPART = 'multipart/form-data; boundary=b';
const part = (disposition, rest) => `--b\r\nContent-Disposition: form-data; ${disposition}${rest}`;
const FILE_PART = part('name="file"; filename="a"', '\r\n\r\nabc\r\n');

export const BROKEN_ADDRESSES = {
  'each parameter twice': queried(),
  'bad percent signs': queried('search=%ff%&%00=%ed%a0%80'),
  'nested parameters': queried('__proto__[a]=1&search[]=1&constructor=1'),
  'odd headers': headed({ 'idempotency-key': 'ÿ\t"', 'user-agent': 'ÿ'.repeat(3000), range: 'x' }),
};

export const BROKEN_BODIES = {
  'JSON that is cut short': typed(JSON_TYPE, '{"name": "A'),
  'JSON null': typed(JSON_TYPE, 'null'),
  'a JSON text': typed(JSON_TYPE, '"text"'),
  'a JSON list': typed(JSON_TYPE, RAW_JSON['a deep list']),
  'a prototype': typed(JSON_TYPE, '{"__proto__": {"id": 1}, "constructor": {"prototype": {}}}'),
  'bytes that are not UTF-8': typed(JSON_TYPE, Buffer.from('{"name":"\xff\xfe"}', 'latin1')),
  'an empty body': typed(JSON_TYPE, ''),
  'plain text': typed('text/plain'),
  'a web form': typed('application/x-www-form-urlencoded', 'a=1'),
  'no media type at all': typed(';;'),
  'a claim of gzip': headed({ 'content-encoding': 'gzip' }),
  'multipart without a boundary': typed('multipart/form-data', FILE_PART),
  'multipart that is cut short': typed(MULTIPART, FILE_PART),
  'multipart without a file': typed(MULTIPART, '--b--\r\n'),
  'two files': typed(MULTIPART, `${FILE_PART}${FILE_PART}--b--\r\n`),
  'a part of broken JSON': typed(
    MULTIPART,
    `${part('name="a"', `\r\nContent-Type: ${JSON_TYPE}\r\n\r\n{\r\n`)}${FILE_PART}--b--\r\n`,
  ),
};

/** Each turns a file that an upload takes into `[name, content]`. */
export const ODD_FILES = {
  'an empty file': ([name]) => [name, ''],
  'half a file': ([name, content]) => [name, content.slice(0, content.length / 2)],
  'NUL bytes': ([name, content]) => [
    name,
    Buffer.from(content).map((b, n) => (n % 19 === 18 ? 0 : b)),
  ],
  'a long name': ([, content]) => [`../${'😀'.repeat(150)}x`, content],
  'a name of controls': ([, content]) => ['\0\t', content],
};

export async function send(site, { accessToken }, { method, address, headers, body }, from) {
  const response = await fetch(`${site.url}/v1/${address}`, {
    method,
    body,
    redirect: 'manual',
    headers: {
      ...headers,
      ...(accessToken && { authorization: `Bearer ${accessToken}` }),
      ...(from && { 'x-forwarded-for': from }),
    },
  });
  const text = await response.text();
  const isJson = response.headers.get('content-type')?.startsWith(JSON_TYPE);
  return { status: response.status, body: isJson ? JSON.parse(text) : {} };
}
