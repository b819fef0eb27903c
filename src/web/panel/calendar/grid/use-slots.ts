import { useState } from 'react';

interface Slots {
  date: string;
  /** The items that the date opened with, by their place among them. */
  places: Map<string, number>;
}

/**
 * Keys for a column's items. Another date takes over the elements of the last, which is quicker than
 * building a day anew. Within a date, an item keeps its element, and with it the focus.
 */
export function useSlots(date: string, items: { id: string }[]): (id: string) => string | number {
  const fresh = (): Slots => ({ date, places: new Map(items.map(({ id }, place) => [id, place])) });
  const [slots, setSlots] = useState(fresh);
  const current = slots.date === date ? slots : fresh();
  if (current !== slots) setSlots(current);
  return (id) => current.places.get(id) ?? id;
}
