/** What the samples make and then remove again, or never make. Resolves to the feed's path. */
export async function addRarerRecords({ practitioner }, ask) {
  const hours = `practitioners/${practitioner.id}/hours`;
  await practitioner.put(`${hours}/2199-03-04`, { spans: [{ start: '10:00', end: '14:00' }] });

  const [{ id }] = (await practitioner.get('programmes', { status: 'ACTIVE' })).items;
  for (const status of ['COMPLETED', 'ACTIVE'])
    await practitioner.post(`programmes/${id}/status`, { status });

  const abroad = {
    firstName: 'Zoë',
    lastName: 'Ó Briain-Παπαδοπούλου',
    medicalAlerts: 'A\n"B" \\ 🦵',
  };
  const client = await practitioner.post('clients', abroad, { 'idempotency-key': 'once' });

  ask('PRACTITIONER', hours, `programmes/${id}`, `clients/${client.id}`);
  return new URL((await practitioner.post('calendar-feed')).url).pathname;
}
