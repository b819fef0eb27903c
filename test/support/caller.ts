/**
 * Calls the API over HTTP. `get`, `post` and the rest resolve to the answer's `data` and throw on
 * a refusal; the same under `try` resolve to `{ status, headers, body }` whatever the status.
 */
export function caller(site, tokens = {}, refreshPath = 'auth/refresh-token') {
  const self = { ...tokens, try: {} };

  async function send(method, path, input, headers = {}) {
    const inQuery = input && (method === 'GET' || method === 'DELETE');
    const isJson = input && !inQuery && !(input instanceof FormData);
    const response = await fetch(
      `${site.url}/v1/${path}${inQuery ? `?${new URLSearchParams(input)}` : ''}`,
      {
        method,
        redirect: 'manual',
        headers: {
          ...(self.accessToken && { authorization: `Bearer ${self.accessToken}` }),
          ...(isJson && { 'content-type': 'application/json' }),
          ...headers,
        },
        body: isJson ? JSON.stringify(input) : inQuery ? undefined : input,
      },
    );
    const answersJson = response.headers.get('content-type')?.includes('json');
    const body = answersJson ? await response.json() : await response.text();
    return { status: response.status, headers: response.headers, body };
  }

  async function sendRefreshing(...request) {
    const answer = await send(...request);
    if (answer.status !== 401 || !self.refreshToken) return answer;
    const refreshed = await send('POST', refreshPath, { refreshToken: self.refreshToken });
    if (refreshed.status !== 200) return answer;
    self.accessToken = refreshed.body.data.accessToken;
    return send(...request);
  }

  for (const method of ['GET', 'POST', 'PUT', 'PATCH', 'DELETE']) {
    self.try[method.toLowerCase()] = (...request) => sendRefreshing(method, ...request);
    self[method.toLowerCase()] = async (path, ...rest) => {
      const { status, body } = await sendRefreshing(method, path, ...rest);
      if (status !== 200) throw new Error(`${method} ${path}: ${status} ${JSON.stringify(body)}`);
      return body.data ?? body;
    };
  }
  return self;
}

/** A multipart body with a `file`. */
export function withFile(name, content, fields = {}) {
  const form = new FormData();
  for (const [field, value] of Object.entries(fields)) form.set(field, String(value));
  form.set('file', new Blob([content]), name);
  return form;
}
