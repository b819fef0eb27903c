import { type Format, formatFor } from '../../../../shared/format.ts';
import { plain } from '../compare.ts';
import { type Zone, zoneNamed } from '../tables/zones.ts';
import type { ClientIndex } from './client-index.ts';
import { NameMatches, recognisePerson } from './name-matches.ts';
import type { RecordSettings } from './record-settings.ts';

/** The clinic, as far as reading one file needs it. */
export interface Surroundings {
  settings: RecordSettings;
  clients: ClientIndex;
  practitioners: NameMatches<RecordSettings['team'][number]>;
  services: NameMatches<RecordSettings['offered'][number]>;
  zone: Zone;
  format: Format;
}

/** In a file that `namesPractitioners`, a row that names none is not taken for the importer's own. */
export function surroundingsOf(
  settings: RecordSettings,
  clients: ClientIndex,
  namesPractitioners: boolean,
): Surroundings {
  const { team, offered, importer, practitionerId } = settings;
  const chosenPeople = new Map(Object.entries(settings.practitioners ?? {}));
  const chosenServices = new Map(Object.entries(settings.services ?? {}));
  const active = team.filter((member) => member.active);
  const own = importer.treats && !namesPractitioners ? importer.id : undefined;
  const obvious = active.length === 1 ? active[0]!.id : own;
  // Only an appointment cannot do without a practitioner.
  const unnamed = practitionerId ?? (settings.kind === 'appointments' ? obvious : undefined);

  return {
    settings,
    clients,
    practitioners: new NameMatches(
      team,
      (name) =>
        chosenPeople.get(name) ??
        (name ? (recognisePerson(team, name)?.id ?? practitionerId) : unnamed),
    ),
    services: new NameMatches(offered, (name) =>
      chosenServices.has(name)
        ? chosenServices.get(name)
        : offered.find((service) => name && plain(service.name) === plain(name))?.id,
    ),
    zone: zoneNamed(settings.timeZone)!,
    format: formatFor(settings),
  };
}
