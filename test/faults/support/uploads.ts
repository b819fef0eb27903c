import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { startUpload, tus } from '../../support/videos.ts';

export const MB = 2 ** 20;
const FORM_HEAD =
  '--edge\r\ncontent-disposition: form-data; name="file"; filename="scan.bin"\r\n\r\n';
const FORM_END = '\r\n--edge--\r\n';

/** A request whose body the test sends by hand, and may cut off. */
function begin({ url }, who, method, path, headers) {
  const sending = request(url + path, {
    method,
    headers: { authorization: `Bearer ${who.accessToken}`, ...headers },
  });
  sending.on('error', () => undefined);
  onTestFinished(() => void sending.destroy());
  const responded = new Promise((resolve) => sending.on('response', resolve).on('close', resolve));
  async function answer() {
    const response = await responded;
    if (!response) throw new Error('The connection closed without an answer');
    return { status: response.statusCode, body: await json(response).catch(() => undefined) };
  }
  const send = (bytes) => new Promise((resolve) => sending.write(bytes, resolve));
  return {
    send,
    answer,
    cut: () => void sending.destroy(),
    /** As a browser does, it sends everything before it looks at the answer. */
    async finish(last = '') {
      await send(last);
      sending.end();
      return answer();
    },
  };
}

/** Without `bytes`, the form declares no length. */
export async function beginForm(server, who, clientId, bytes) {
  const upload = begin(server, who, 'POST', `/v1/clients/${clientId}/files`, {
    'content-type': 'multipart/form-data; boundary=edge',
    ...(bytes && { 'content-length': FORM_HEAD.length + bytes + FORM_END.length }),
  });
  await upload.send(FORM_HEAD);
  return { ...upload, finish: () => upload.finish(FORM_END) };
}

export async function sendForm(server, who, clientId, content) {
  const upload = await beginForm(server, who, clientId, content.length);
  await upload.send(content);
  return upload.finish();
}

export function beginPart(server, who, path, offset, bytes) {
  return begin(server, who, 'PATCH', path, {
    'tus-resumable': '1.0.0',
    'content-type': 'application/offset+octet-stream',
    'upload-offset': offset,
    'content-length': bytes,
  });
}

/** A new exercise, and the address at which its video is awaited. */
export async function awaitVideo(server, who, bytes) {
  const exercise = await who.post('exercises', { name: `Bridge ${crypto.randomUUID()}` });
  const path = (await startUpload(server, who, exercise.id, bytes)).headers.get('location');
  const offset = async () =>
    Number((await tus(server, who, 'HEAD', path)).headers.get('upload-offset'));
  return { exercise, path, offset };
}
