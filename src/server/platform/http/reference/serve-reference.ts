import escapeHtml from 'escape-html';
import type { FastifyInstance } from 'fastify';
import { hasBody, type Endpoint } from '../../../../shared/contract/endpoint.ts';
import { notFound } from '../../../../shared/errors.ts';
import { VERSION } from '../../version.ts';
import { groupOf, pathOf, schemaOf, whoMayCall } from '../openapi.ts';
import { fieldList } from './field-list.ts';

const INTRODUCTION = `<p>Send <code>Authorization: Bearer …</code> with an API token, made under
Account → API tokens, or with a login’s access token. Success is <code>{message?, data}</code>, and a
refusal is <code>{statusCode, message, code, errors?}</code>. Instants are ISO 8601 with an offset,
and money is an integer in the currency’s minor unit. A POST with an <code>Idempotency-Key</code>
header is done once.</p>
<p>Programs can read all of this as <a href="/v1/openapi.json">OpenAPI</a>.</p>`;

/** /reference lists every endpoint, and /reference/<group> has their fields. Neither needs a script. */
export function serveReference(app: FastifyInstance, endpoints: Endpoint[]): void {
  const groups = [...new Set(endpoints.map(groupOf))].sort();
  const inGroup = (group: string): Endpoint[] =>
    endpoints.filter((endpoint) => groupOf(endpoint) === group);

  app.get('/reference', (_request, reply) => {
    const lists = groups.map(
      (group) => `<h2>${group}</h2><ul>${inGroup(group).map(entry).join('')}</ul>`,
    );
    return reply.type('text/html').send(page('API reference', INTRODUCTION + lists.join('')));
  });
  app.get<{ Params: { group: string } }>('/reference/:group', ({ params: { group } }, reply) => {
    if (!groups.includes(group)) throw notFound('address');
    return reply.type('text/html').send(page(group, inGroup(group).map(section).join('')));
  });
}

const nameOf = (endpoint: Endpoint): string => `${endpoint.method} /v1${pathOf(endpoint)}`;
const anchorOf = ({ method, path }: Endpoint): string => `${method}-${path.replace(/\W+/g, '-')}`;

function entry(endpoint: Endpoint): string {
  const link = `<a href="/reference/${groupOf(endpoint)}#${anchorOf(endpoint)}">${nameOf(endpoint)}</a>`;
  return `<li><code>${link}</code> <span>${escapeHtml(endpoint.summary)}</span></li>`;
}

function section(endpoint: Endpoint): string {
  const { summary, input, output, upload, download } = endpoint;
  const body = upload ? 'a multipart form, with a <code>file</code>' : 'a JSON body';
  return `<section id="${anchorOf(endpoint)}">
    <h2><code>${nameOf(endpoint)}</code></h2>
    <p>${escapeHtml(summary)}. <span>${whoMayCall(endpoint)}</span></p>
    <h3>Request: path and ${hasBody(endpoint) ? body : 'query'}</h3>
    ${fieldList(schemaOf(input, 'input')) || '<p>No fields.</p>'}
    <h3>Answer</h3>
    ${fieldList(schemaOf(output, 'output')) || `<p>${download ? 'A file.' : 'No fields.'}</p>`}
  </section>`;
}

function page(title: string, content: string): string {
  return `<!doctype html><html lang="en"><head><meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title} · Kinehub</title>
    <link rel="icon" href="/icon.svg"><link rel="stylesheet" href="/reference.css"></head>
    <body><header><a href="/reference">Kinehub ${VERSION} API</a></header>
    <main><h1>${title}</h1>${content}</main></body></html>`;
}
