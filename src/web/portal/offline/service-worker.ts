// Keeps the portal's own page and scripts, so that it opens without a network. It never stores an
// answer of the API. The build puts these two before it: the release's name, and its files.
declare const RELEASE: string;
declare const FILES: string[];
const worker = self as unknown as ServiceWorkerGlobalScope;

const CACHE = `portal-${RELEASE}`;
const SHELL = '/portal/index.html';
/** A team member's invitation is below /portal too, but belongs to the panel. */
const PAGE = /^\/portal(?!\/invitation$)(\/|$)/;
/** On a network that answers nothing, the kept page opens after this. */
const PATIENCE_MS = 3000;

worker.addEventListener('install', (event) => {
  const filled = caches.open(CACHE).then((cache) => cache.addAll([SHELL, ...FILES]));
  event.waitUntil(filled.then(() => worker.skipWaiting()));
});

worker.addEventListener('activate', (event) => {
  event.waitUntil(dropEarlierReleases().then(() => worker.clients.claim()));
});

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== 'GET' || origin !== location.origin) return;
  if (request.mode === 'navigate' && PAGE.test(pathname)) {
    event.respondWith(freshPageOrKept(request));
  } else if (FILES.includes(pathname)) {
    event.respondWith(kept(pathname).then((file) => file ?? fetch(request)));
  }
});

function kept(path: string): Promise<Response | undefined> {
  return caches.match(path, { cacheName: CACHE, ignoreVary: true });
}

async function freshPageOrKept(request: Request): Promise<Response> {
  const fetched = fetch(request);
  const patience = new Promise<undefined>((giveUp) => setTimeout(giveUp, PATIENCE_MS));
  const fresh = await Promise.race([fetched.catch(() => undefined), patience]);
  return fresh && fresh.status < 500 ? fresh : ((await kept(SHELL)) ?? fetched);
}

async function dropEarlierReleases(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith('portal-') && name !== CACHE) await caches.delete(name);
  }
}
