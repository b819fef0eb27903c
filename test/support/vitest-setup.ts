import { prepareEmbedded, preparePostgres } from './databases.ts';

export default async function setup(project) {
  const { template, stop } = project.name.startsWith('embedded')
    ? prepareEmbedded()
    : await preparePostgres();
  project.provide('template', template);
  return stop;
}
