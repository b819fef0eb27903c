// Node's own client, because it takes less of the machine from the server than `fetch` does.
import { Agent, request as open } from 'node:http';

export interface Request {
  path: string;
  /** Makes it a POST. */
  body?: object;
}

export interface Answer {
  status: number;
  body: Buffer;
}

export type Send = (request: Request) => Promise<Answer>;

const agent = new Agent({ keepAlive: true });

export function get(path: string, query: Record<string, string | number> = {}): Request {
  return { path: `${path}?${new URLSearchParams(query as Record<string, string>)}` };
}

/** Resolves at an answer's last byte. */
export function sender(url: string, accessToken = ''): Send {
  return ({ path, body }) =>
    new Promise((resolve, reject) => {
      const headers = {
        authorization: `Bearer ${accessToken}`,
        ...(body && { 'content-type': 'application/json' }),
      };
      open(`${url}/v1/${path}`, { agent, headers, method: body ? 'POST' : 'GET' }, (response) => {
        const chunks: Buffer[] = [];
        response.on('data', (chunk: Buffer) => chunks.push(chunk)).on('error', reject);
        response.on('end', () =>
          resolve({ status: response.statusCode!, body: Buffer.concat(chunks) }),
        );
      })
        .on('error', reject)
        .end(body && JSON.stringify(body));
    });
}

/** A refusal is quick, so it must never count as a sample. */
export async function accepted(send: Send, request: Request): Promise<Buffer> {
  const { status, body } = await send(request);
  if (status !== 200) throw new Error(`${request.path}: ${status} ${body.toString()}`);
  return body;
}

export async function dataOf<Data>(send: Send, request: Request): Promise<Data> {
  return (JSON.parse((await accepted(send, request)).toString()) as { data: Data }).data;
}
