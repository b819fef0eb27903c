import toast from 'react-hot-toast';
import { afterEach, expect, test, vi } from 'vitest';
import { refreshToken } from '../../shared/contract/auth.ts';

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

// The panel never sends a refresh through the ordinary client, so no browser test can get here.
test('a 401 for the refresh endpoint itself says "Your session has expired" and clears the session', async () => {
  const stored = new Map(Object.entries({ access: 'old', refresh: 'ended' }));
  const fetch = vi.fn(async () => Response.json({ code: 'NOT_SIGNED_IN' }, { status: 401 }));
  vi.stubGlobal('fetch', fetch);
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key) ?? null,
    removeItem: (key) => stored.delete(key),
  });
  const errorToast = vi.spyOn(toast, 'error').mockReturnValue('');
  const { call } = await import('./api.ts');

  await expect(call(refreshToken, { refreshToken: 'ended' })).rejects.toMatchObject({
    body: { statusCode: 401 },
  });
  expect(errorToast.mock.calls).toEqual([['Your session has expired']]);
  expect(stored.size).toBe(0);
  expect(fetch).toHaveBeenCalledOnce();
});
