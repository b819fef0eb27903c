// The diary's rules count in epoch milliseconds: Temporal's objects are too slow for inner loops.

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

/** From `start` up to, and not including, `end`. */
export interface Span {
  start: number;
  end: number;
}

export interface Buffers {
  bufferBeforeMinutes: number;
  bufferAfterMinutes: number;
}

export function toIso(epochMs: number): string {
  return new Date(epochMs).toISOString();
}

export function isoSpan({ start, end }: Span): { start: string; end: string } {
  return { start: toIso(start), end: toIso(end) };
}

export function parseSpan({ start, end }: { start: string; end: string }): Span {
  return { start: Date.parse(start), end: Date.parse(end) };
}

/** The time that a session takes up, with its buffers. */
export function busySpan(span: Span, buffers: Buffers): Span {
  return {
    start: span.start - buffers.bufferBeforeMinutes * MINUTE,
    end: span.end + buffers.bufferAfterMinutes * MINUTE,
  };
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

/** From the first start to the last end. */
export function extent(spans: Span[]): Span {
  return {
    start: Math.min(...spans.map(({ start }) => start)),
    end: Math.max(...spans.map(({ end }) => end)),
  };
}

/** Any number of spans, which may touch or overlap, as one stretch of time to ask questions of. */
export class SpanSet {
  readonly #merged: Span[] = [];

  constructor(spans: Span[]) {
    for (const { start, end } of [...spans].sort((a, b) => a.start - b.start)) {
      const last = this.#merged.at(-1);
      if (last && start <= last.end) last.end = Math.max(last.end, end);
      else this.#merged.push({ start, end });
    }
  }

  covers(span: Span): boolean {
    const candidate = this.#firstEndingAfter(span.start);
    return candidate !== undefined && candidate.start <= span.start && span.end <= candidate.end;
  }

  overlaps(span: Span): boolean {
    const candidate = this.#firstEndingAfter(span.start);
    return candidate !== undefined && candidate.start < span.end;
  }

  #firstEndingAfter(time: number): Span | undefined {
    let [low, high] = [0, this.#merged.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.#merged[middle]!.end > time) high = middle;
      else low = middle + 1;
    }
    return this.#merged[low];
  }
}
