export interface Point {
  x: number;
  y: number;
}

interface Follower {
  /** Scrolls when the pointer nears its edge. */
  scroller: HTMLElement;
  /** On every frame of the drag, because scrolling moves the grid under a resting pointer too. */
  drag: (point: Point) => void;
  /** Without a point, the drag was given up. */
  end: (point?: Point) => void;
}

const MOUSE_SLACK_PIXELS = 4;
const FINGER_SLACK_PIXELS = 10;
const LONG_PRESS_MS = 350;
const EDGE_PIXELS = 36;
const FASTEST_SCROLL_PIXELS = 20;

function pushPast(position: number, least: number, most: number): number {
  const beyond =
    Math.min(position - least - EDGE_PIXELS, 0) + Math.max(position - most + EDGE_PIXELS, 0);
  return Math.sign(beyond) * Math.min(Math.abs(beyond) / 3, FASTEST_SCROLL_PIXELS);
}

function scrollTowards(scroller: HTMLElement, { x, y }: Point): void {
  const box = scroller.getBoundingClientRect();
  scroller.scrollBy(pushPast(x, box.left, box.right), pushPast(y, box.top, box.bottom));
}

/** Letting go ends in a click, which must not also open what was dragged. */
function swallowClick(): void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  window.addEventListener('click', (click) => click.stopPropagation(), options);
  for (const next of ['click', 'pointerdown', 'keydown']) {
    window.addEventListener(next, () => listening.abort(), options);
  }
}

/**
 * Turns a press into a drag: a mouse's once it has moved, a finger's once it has rested, because a
 * finger that moves at once is scrolling. A press that becomes no drag is left to be a click.
 */
export function followPointer(press: PointerEvent, { scroller, drag, end }: Follower): void {
  const isFinger = press.pointerType === 'touch';
  const listening = new AbortController();
  const options = { capture: true, passive: false, signal: listening.signal };
  let point: Point = { x: press.clientX, y: press.clientY };
  let state: 'pressed' | 'dragging' | 'given up' = 'pressed';
  let frame = 0;

  function onFrame(): void {
    state = 'dragging';
    scrollTowards(scroller, point);
    drag(point);
    frame = requestAnimationFrame(onFrame);
  }
  const longPress = isFinger ? setTimeout(onFrame, LONG_PRESS_MS) : undefined;

  function stop(at?: Point): void {
    clearTimeout(longPress);
    cancelAnimationFrame(frame);
    if (state === 'dragging') end(at);
    state = 'given up';
  }

  function onMove(move: PointerEvent): void {
    if (move.pointerId !== press.pointerId) return;
    point = { x: move.clientX, y: move.clientY };
    if (state !== 'pressed') return;
    const distance = Math.hypot(point.x - press.clientX, point.y - press.clientY);
    if (isFinger && distance > FINGER_SLACK_PIXELS) stop();
    if (!isFinger && distance > MOUSE_SLACK_PIXELS) onFrame();
  }

  function onRelease(release: PointerEvent): void {
    if (release.pointerId !== press.pointerId) return;
    if (state !== 'pressed') swallowClick();
    stop(release.type === 'pointerup' ? point : undefined);
    listening.abort();
  }

  function keepFromBrowser(event: Event): void {
    if (state === 'dragging') event.preventDefault();
  }

  window.addEventListener('pointermove', onMove, options);
  window.addEventListener('pointerup', onRelease, options);
  window.addEventListener('pointercancel', onRelease, options);
  window.addEventListener('keydown', ({ key }) => key === 'Escape' && stop(), options);
  window.addEventListener('touchmove', keepFromBrowser, options);
  window.addEventListener('contextmenu', keepFromBrowser, options);
}
