import type { ReactNode } from 'react';
import type { Span } from './wall-clock.ts';

/** A stretch of time in one column, which is given by its position. */
export interface Place extends Span {
  column: number;
}

export interface GridItem extends Span {
  /** The same for each part of something that runs over several days. */
  id: string;
  /** All that the item shows, in words. */
  label: string;
  /** Stays where it is, as a completed visit does. */
  fixed?: boolean;
  /** Lies under the others at full width, as time off does. */
  behind?: boolean;
}

export interface GridColumn<Item extends GridItem = GridItem> {
  /** Keep it when the page is turned, so that the column need not be built anew. */
  id: string;
  date: string;
  label: string;
  heading: ReactNode;
  /** Outside working hours. */
  shaded: Span[];
  items: Item[];
}

export interface Scale {
  /** What dragging and the arrow keys snap to, in minutes. */
  step: number;
  pixelsPerMinute: number;
  /** A minute of the day as the clinic writes it. */
  clock: (minute: number) => string;
}

export interface Target<Item> {
  item: Item;
  from: Place;
}

/** Where something would land if it were let go now. Without a `target`, it is new. */
export interface Draft<Item> extends Place {
  by: 'hover' | 'drag' | 'keys';
  target?: Target<Item>;
}

/** What the pointer and the keys both work on. */
export interface GridControl<Item extends GridItem> {
  columns: GridColumn<Item>[];
  step: number;
  actions: GridActions<Item>;
  draft: Draft<Item> | undefined;
  setDraft: (draft: Draft<Item> | undefined) => void;
}

export interface GridActions<Item> {
  /** `sized` says that the length was chosen too, not only the start. */
  create: (place: Place, sized: boolean) => void;
  open: (item: Item) => void;
  move: (target: Target<Item>, to: Place) => void;
}
