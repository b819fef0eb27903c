import { randomUUID } from 'node:crypto';
import type { Bundle } from '@medplum/fhirtypes';
import { dateInZone } from '../../../shared/time.ts';
import type { Context } from '../../platform/context.ts';
import { Download } from '../../platform/http/download.ts';
import type { Scope } from '../../platform/http/route.ts';
import { readIfStored, type Storage } from '../../platform/storage.ts';
import { urnOf, withoutEmpties } from './fhir-json.ts';
import { carePlans } from './resources/care-plans.ts';
import { appointments, episodesOfCare, flags } from './resources/care.ts';
import { attachedFiles, writtenDocuments, type AttachedFile } from './resources/documents.ts';
import { observations } from './resources/observations.ts';
import { organization, patient, practitioners } from './resources/people.ts';

interface Identified {
  id?: string | null;
}

export async function exportBundle(scope: Scope, { id }: { id: string }): Promise<Download> {
  const { resources, files } = await scope.transaction(async (ctx) => {
    const resources = await readResources(ctx, id);
    await ctx.audit('client.fhir-exported', id);
    return { resources, files: await attachedFiles(ctx, id) };
  });
  const timestamp = scope.clock().toString({ smallestUnit: 'millisecond' });
  const bundle: Bundle = {
    resourceType: 'Bundle',
    id: randomUUID(),
    type: 'collection',
    timestamp,
  };

  async function* json(): AsyncGenerator<string> {
    yield `${JSON.stringify(bundle).slice(0, -1)},"entry":[\n`;
    yield resources.map(entry).join(',\n');
    for (const file of files) yield* fileEntry(scope.storage, file);
    yield '\n]}\n';
  }
  return new Download(`client-fhir-${dateInZone(timestamp, scope.clinic.timeZone)}.json`, json());
}

async function readResources(ctx: Context, clientId: string): Promise<Identified[]> {
  const people = [await patient(ctx, clientId), await organization(ctx)];
  const record: Identified[] = [
    ...(await flags(ctx, clientId)),
    ...(await episodesOfCare(ctx, clientId)),
    ...(await appointments(ctx, clientId)),
    ...(await observations(ctx, clientId)),
    ...(await carePlans(ctx, clientId)),
    ...(await writtenDocuments(ctx, clientId)),
  ];
  const references = JSON.stringify(record).match(/(?<="reference":"urn:uuid:)[\da-f-]{36}/g);
  return [...people, ...(await practitioners(ctx, [...new Set(references)])), ...record];
}

function entry(resource: Identified): string {
  return JSON.stringify({ fullUrl: urnOf(resource.id!), resource: withoutEmpties(resource) });
}

/** A file can be large, so its base64 is streamed into the place that a marker holds. */
async function* fileEntry(storage: Storage, file: AttachedFile): AsyncGenerator<string> {
  const content = await readIfStored(storage, file.storageKey);
  try {
    const marker = randomUUID();
    const [before, after = ''] = entry(file.document(content ? marker : null)).split(marker);
    yield `,\n${before}`;
    if (content) yield* content.setEncoding('base64') as AsyncIterable<string>;
    yield after;
  } finally {
    content?.destroy();
  }
}
