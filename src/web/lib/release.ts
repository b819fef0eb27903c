// A tab can stay open across an upgrade, after which the scripts of its release are gone.
import { lazy, useEffect, type ComponentType, type LazyExoticComponent } from 'react';
import toast from 'react-hot-toast';

const RETRY_MS = 1000;
const RELOADED = 'reloaded-for-scripts';
/** A script that is still missing after a reload is a fault, which reloading again would hide. */
const QUIET_MS = 60_000;

const UPGRADED = 'Kinehub has been updated. Save your work, and the page will reload by itself.';
const NOT_LOADED =
  'That could not be loaded. The page will reload once the server answers and your work is saved.';

/** The name of a page's script holds a hash of all that it can load. */
const releaseOf = (page: Document): string | null | undefined =>
  page.querySelector('script[type=module][src]')?.getAttribute('src');

let isOutdated = false;
let recovery: Promise<void> | undefined;

/** Asks the server whether it has been upgraded. Resolves to whether it answered. */
export async function checkRelease(): Promise<boolean> {
  try {
    const response = await fetch('/', { cache: 'no-store' });
    if (!response.ok) return false;
    const served = new DOMParser().parseFromString(await response.text(), 'text/html');
    isOutdated = releaseOf(served) !== releaseOf(document);
    return true;
  } catch {
    return false;
  }
}

/** Whatever holds unsaved work objects to this event, as it does when the tab is closed. */
function hasNothingToLose(): boolean {
  const focused = document.activeElement;
  if (focused instanceof HTMLTextAreaElement && focused.value) return false;
  return window.dispatchEvent(new Event('beforeunload', { cancelable: true }));
}

/** For the moment between two screens, when a reload is hardly noticed. */
export function reloadIfOutdated(): void {
  if (isOutdated && hasNothingToLose()) location.reload();
}

async function reloadWhenSafe(): Promise<void> {
  let hasAnswered = await checkRelease();
  while (!hasAnswered || !hasNothingToLose()) {
    toast(isOutdated ? UPGRADED : NOT_LOADED, { id: RELOADED, duration: Infinity });
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    hasAnswered = hasNothingToLose() && (await checkRelease());
  }
  sessionStorage.setItem(RELOADED, JSON.stringify([releaseOf(document), Date.now()]));
  location.reload();
}

function hasJustReloaded(): boolean {
  const [release, at] = JSON.parse(sessionStorage.getItem(RELOADED) ?? '[]') as [string?, number?];
  return release === releaseOf(document) && Date.now() - Number(at) < QUIET_MS;
}

function Missing(): null {
  useEffect(() => void (recovery ??= reloadWhenSafe()), []);
  return null;
}

type Load<Props> = () => Promise<{ default: ComponentType<Props> }>;

/** Loads a component. If its script cannot be had, the rest of the screen stays until a reload. */
export async function loadPart<Props>(load: Load<Props>): ReturnType<Load<Props>> {
  try {
    return await load();
  } catch (error) {
    if (hasJustReloaded() && hasNothingToLose()) throw error;
    return { default: Missing };
  }
}

/** React's `lazy`, through `loadPart`. */
export function lazyPart<Props>(load: Load<Props>): LazyExoticComponent<ComponentType<Props>> {
  return lazy(() => loadPart(load));
}
