import { prepareEmbedded, preparePostgres } from './databases.ts';

export default async function setup(project) {
  const { template, stop } =
    project.name === 'postgres' ? await preparePostgres() : prepareEmbedded();
  project.provide('template', template);
  return stop;
}
