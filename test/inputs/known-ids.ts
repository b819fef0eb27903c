const NO_RECORD = '00000000-0000-0000-0000-000000000000';
const ID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

/** `serviceIds`, `serviceId` and `services` are all about a service. */
const kindOf = (word) => word.replace(/Ids?$|s$/, '').toLowerCase();
const ALSO = { payer: 'client', duplicate: 'client', holder: 'client', buyer: 'client' };

/** Ids that the server has answered with, by the kind of record that they name. */
export function knownIds({ id, practitioner, staff, client }) {
  const byKind = new Map([
    ['clinic', [id]],
    ['practitioner', [practitioner.id]],
    ['assignee', [practitioner.id, staff.id]],
    ['client', [client.clientId]],
  ]);

  function add(word, value) {
    const kind = kindOf(word);
    if (ID.test(value))
      byKind.set(kind, [...new Set([value, ...(byKind.get(kind) ?? [])])].slice(0, 8));
  }

  return {
    learn(path, data) {
      const collection = path.split('/').at(-1);
      for (const [key, value] of Object.entries(data ?? {}))
        if (typeof value === 'string') add(key === 'id' ? collection : key, value);
    },
    /** Always as many, so that a seed picks the same places: mostly of the right kind. */
    for(key, path = '') {
      const kind = kindOf(/^ids?$/.test(key) ? path.replace('portal/', '').split('/')[0] : key);
      const fitting = byKind.get(ALSO[kind] ?? kind) ?? [client.clientId, staff.id];
      return [NO_RECORD, ...Array.from({ length: 8 }, (_, n) => fitting[n % fitting.length])];
    },
  };
}
