import { type RefObject, useEffect, useState, useSyncExternalStore } from 'react';

const FRAME_MILLISECONDS = 33;
/** With more figures than this in view, frames come less often, so that the work stays the same. */
const FIGURES_AT_FULL_RATE = 6;

const players = new Set<(now: number) => void>();
let request = 0;
let lastFrame = 0;

/** One clock for all, so that React draws every figure's frame in one go. */
function tick(now: number): void {
  request = requestAnimationFrame(tick);
  if (
    now - lastFrame <
    FRAME_MILLISECONDS * Math.max(1, Math.sqrt(players.size / FIGURES_AT_FULL_RATE)) - 2
  )
    return;
  lastFrame = now;
  players.forEach((player) => player(now));
}

function join(player: (now: number) => void): void {
  if (!players.size) request = requestAnimationFrame(tick);
  players.add(player);
}

function leave(player: (now: number) => void): void {
  if (players.delete(player) && !players.size) cancelAnimationFrame(request);
}

const lessMotion = matchMedia('(prefers-reduced-motion: reduce)');

function followMotionSetting(onChange: () => void): () => void {
  lessMotion.addEventListener('change', onChange);
  return () => lessMotion.removeEventListener('change', onChange);
}

/** Seconds since play began, advancing only while the element is in view. Null when it is to keep still. */
export function usePlayingTime(
  element: RefObject<Element | null>,
  playing: boolean,
): number | null {
  const moving = !useSyncExternalStore(followMotionSetting, () => lessMotion.matches) && playing;
  const [seconds, setSeconds] = useState<number | null>(null);

  useEffect(() => {
    if (!moving || !element.current) return;
    let start: number | undefined;
    const player = (now: number): void => setSeconds((now - (start ??= now)) / 1000);
    const observer = new IntersectionObserver((entries) =>
      (entries.at(-1)?.isIntersecting ? join : leave)(player),
    );
    observer.observe(element.current);
    return () => {
      observer.disconnect();
      leave(player);
      setSeconds(null);
    };
  }, [element, moving]);

  return moving ? seconds : null;
}
