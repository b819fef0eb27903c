import ICAL from 'ical.js';
import { findIana } from 'windows-iana';
import { RowFault } from '../records/record-row.ts';
import { excerpt } from '../tables/table.ts';
import { UTC, type Zone, zoneNamed } from '../tables/zones.ts';
import { type CalendarParts, parsePart } from './split-calendar.ts';

export interface CalendarZones {
  /** The zone of a TZID. Without one, the time floats: it is the owner's, else the clinic's. */
  of: (name: string | undefined) => Zone;
  /** Where the owner's days begin, for the midnights by which all-day events are referred to. */
  home: Zone;
}

export function calendarZones({ zones, ownZone }: CalendarParts, clinic: Zone): CalendarZones {
  const defined = new Map<string, ICAL.Component>();
  for (const part of zones) {
    try {
      const component = parsePart(part);
      defined.set(component.getFirstPropertyValue('tzid') as string, component);
    } catch {
      // The events in this zone report it, unless its name is known anyway.
    }
  }

  const found = new Map<string, Zone | undefined>();
  function find(name: string | undefined): Zone | undefined {
    if (!name) return undefined;
    if (!found.has(name))
      found.set(name, byName(name) ?? byDefinition(defined.get(name)) ?? zoneNamed(name));
    return found.get(name);
  }

  const floating = find(ownZone) ?? clinic;
  const first = [...defined.keys()].find((name) => find(name) !== UTC);
  return {
    home: find(ownZone) ?? find(first) ?? clinic,
    of(name) {
      const zone = name ? find(name) : floating;
      if (zone) return zone;
      throw new RowFault(
        `Its time zone “${excerpt(name!)}” is unknown, and the file does not define it.`,
      );
    },
  };
}

/** IANA's, Windows's, or IANA's after a prefix such as /mozilla.org/20050126_1/. */
function byName(name: string): Zone | undefined {
  if (/^(tzone:\/\/Microsoft\/)?utc$/i.test(name)) return UTC;
  const path = name.split('/');
  // A bare EST is in IANA's list too, but without summer time, so the file's definition comes first.
  const names = path.length > 1 ? [3, 2].map((length) => path.slice(-length).join('/')) : [];
  const windows = findIana(name, '001');
  return [...names, ...windows].map(zoneNamed).find(Boolean);
}

function byDefinition(component: ICAL.Component | undefined): Zone | undefined {
  const changes = component?.getAllSubcomponents() ?? [];
  const rules = changes.flatMap((change) => change.getAllProperties('rrule'));
  if (changes.length === 0 || !rules.every(isYearly)) return undefined;
  const zone = new ICAL.Timezone(component);
  return (wall) => {
    try {
      const time = ICAL.Time.fromDateTimeString(new Date(wall).toISOString().slice(0, 19));
      return { at: wall - zone.utcOffset(time) * 1000 };
    } catch {
      throw new RowFault('The file’s definition of its time zone cannot be read.');
    }
  };
}

/** Any other rule would have the library list its changes without end. */
function isYearly(rule: ICAL.Property): boolean {
  const text = rule.toICALString();
  return /FREQ=YEARLY/.test(text) && !/BY(HOUR|MINUTE|SECOND)/.test(text);
}
