import { DAY_MINUTES, type Span } from './wall-clock.ts';

const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most);

const nearestLine = (minute: number, step: number): number => Math.round(minute / step) * step;

const lastLine = (step: number): number => Math.floor((DAY_MINUTES - 1) / step) * step;

/** The slot that a minute falls in. */
export function slotAt(minute: number, step: number): Span {
  const start = clamp(Math.floor(minute / step) * step, 0, lastLine(step));
  return { start, end: Math.min(start + step, DAY_MINUTES) };
}

/** All the slots that a drag from one minute to another, up or down, has touched. */
export function swept(from: number, to: number, step: number): Span {
  return {
    start: slotAt(Math.min(from, to), step).start,
    end: slotAt(Math.max(from, to), step).end,
  };
}

/**
 * Moves a span by about `minutes`, onto a line. A shift of under half a step leaves it where it is,
 * so that an 08:10 visit that is dragged sideways to a colleague stays at 08:10.
 */
export function moved(span: Span, minutes: number, step: number): Span {
  if (Math.abs(minutes) < step / 2) return { start: span.start, end: span.end };
  const earliest = span.start < 0 ? span.start - DAY_MINUTES : 0;
  const start = clamp(nearestLine(span.start + minutes, step), earliest, lastLine(step));
  return { start, end: start + span.end - span.start };
}

/** Moves a span's end by about `minutes`, onto a line, but never up to its start. */
export function resized(span: Span, minutes: number, step: number): Span {
  if (Math.abs(minutes) < step / 2) return { start: span.start, end: span.end };
  const firstLineAfterStart = (Math.floor(span.start / step) + 1) * step;
  const end = Math.max(nearestLine(span.end + minutes, step), firstLineAfterStart);
  return { start: span.start, end };
}

/** The line before (-1) or after (1) a minute. */
export function nextLine(minute: number, direction: -1 | 1, step: number): number {
  const line = direction > 0 ? Math.floor(minute / step) : Math.ceil(minute / step);
  return (line + direction) * step;
}
