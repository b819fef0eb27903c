import type { PortalClinic } from '../../../shared/contract/portal.ts';

/** Lets a phone put this clinic's portal on its home screen, and open it without a network. */
export function offerHomeScreen({ id, name }: PortalClinic): () => void {
  const base = `/v1/portal/clinics/${id}`;
  const link = (rel: string, href: string): HTMLElement =>
    Object.assign(document.createElement('link'), { rel, href });
  const tags = [
    link('manifest', `${base}/manifest`),
    link('apple-touch-icon', `${base}/icons/180`),
    Object.assign(document.createElement('meta'), {
      name: 'apple-mobile-web-app-title',
      content: name,
    }),
  ];
  document.head.append(...tags);
  // Browsers have service workers only over HTTPS, and may refuse them. The portal works without.
  if (import.meta.env.PROD && 'serviceWorker' in navigator) {
    navigator.serviceWorker.register('/portal-worker.js', { scope: '/portal' }).catch(() => null);
  }
  return () => tags.forEach((tag) => tag.remove());
}

const RELOADED_AT = 'portal-reloaded-at';

/** A page that has been open since before a release asks for scripts that are gone. */
export function reloadAfterRelease(): void {
  window.addEventListener('vite:preloadError', () => {
    if (!navigator.onLine || Date.now() - Number(sessionStorage.getItem(RELOADED_AT)) < 60_000) {
      return;
    }
    sessionStorage.setItem(RELOADED_AT, String(Date.now()));
    location.reload();
  });
}
