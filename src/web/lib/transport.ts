import { toHttp, UNATTENDED_HEADER, type Address } from '../../shared/contract/endpoint.ts';
import { ApiError, type ErrorBody } from '../../shared/errors.ts';

const FALLBACK_ERROR = 'Something went wrong! Try again.';

/** The `statusCode` of an error that no answer came with. */
export const NO_ANSWER = 0;

export interface SendOptions {
  accessToken?: string | null;
  idempotencyKey?: string;
  /** No person is behind it. */
  unattended?: boolean;
  /** For an `upload` endpoint. */
  file?: File;
  onProgress?: (fraction: number) => void;
}

/** One HTTP exchange. Resolves to a successful response, and throws an `ApiError` otherwise. */
export async function send(
  target: Address,
  request: object,
  options: SendOptions = {},
): Promise<Response> {
  const { accessToken, idempotencyKey, unattended, file, onProgress } = options;
  const { url, body } = toHttp(target, { ...request });
  const init = {
    method: target.method,
    headers: {
      ...(accessToken && { authorization: `Bearer ${accessToken}` }),
      ...(unattended && { [UNATTENDED_HEADER]: '1' }),
      ...(idempotencyKey && { 'idempotency-key': idempotencyKey }),
      ...(body && !file && { 'content-type': 'application/json' }),
    },
  };
  const exchange = file
    ? upload(`/v1/${url}`, init, formWith(file, body), onProgress)
    : fetch(`/v1/${url}`, { ...init, body: JSON.stringify(body) });

  const response = await exchange.catch(() => {
    throw new ApiError({ statusCode: NO_ANSWER, code: 'NO_ANSWER', message: FALLBACK_ERROR });
  });
  if (response.ok) return response;
  const refusal = (await response.json().catch(() => ({}))) as Partial<ErrorBody>;
  throw new ApiError({
    code: 'UNKNOWN',
    ...refusal,
    statusCode: response.status,
    message: refusal.message || FALLBACK_ERROR,
  });
}

/** The file that an answer holds, under the name that the server gave it. */
export async function fileOf(response: Response): Promise<File> {
  const [, name = 'download'] =
    /filename="(.+)"/.exec(response.headers.get('content-disposition') ?? '') ?? [];
  const content = await response.blob();
  return new File([content], name, { type: content.type });
}

function formWith(file: File, fields: object = {}): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) {
    form.set(name, typeof value === 'string' ? value : JSON.stringify(value));
  }
  form.set('file', file);
  return form;
}

/** `fetch` cannot report the progress of an upload. */
function upload(
  url: string,
  { method, headers }: { method: string; headers: Record<string, string> },
  form: FormData,
  onProgress?: (fraction: number) => void,
): Promise<Response> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open(method, url);
    for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
    request.upload.onprogress = ({ loaded, total }) => onProgress?.(loaded / total);
    request.onload = () => resolve(new Response(request.responseText, { status: request.status }));
    request.onerror = () => reject(new Error('The upload was cut off'));
    request.send(form);
  });
}
