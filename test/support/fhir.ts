import { indexStructureDefinitionBundle, validateResource } from '@medplum/core';
import { readJson } from '@medplum/definitions';
import { expect } from 'vitest';
import { download } from './downloads.ts';

let isIndexed = false;

/** A client's bundle, once Medplum has found no error in it and each reference leads somewhere. */
export async function validBundle(site, practitioner, clientId) {
  if (!isIndexed) {
    indexStructureDefinitionBundle(readJson('fhir/r4/profiles-types.json'));
    indexStructureDefinitionBundle(readJson('fhir/r4/profiles-resources.json'));
    isIndexed = true;
  }
  const text = (await download(site, practitioner, `clients/${clientId}/fhir`)).toString();
  const bundle = JSON.parse(text);
  const resources = bundle.entry.map(({ resource }) => resource);
  // It throws on an error, and returns its warnings.
  for (const resource of [bundle, ...resources]) validateResource(resource);

  const addresses = bundle.entry.map(({ fullUrl }) => fullUrl);
  expect(new Set(addresses).size).toBe(addresses.length);
  expect(addresses).toEqual(expect.arrayContaining(text.match(/urn:uuid:[^"]+/g)));
  return { resources, of: (type) => resources.filter(({ resourceType }) => resourceType === type) };
}
