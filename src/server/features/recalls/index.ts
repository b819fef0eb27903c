export { addRecall } from './add-recall.ts';
export { recalls } from './routes.ts';
export { updateRecall } from './update-recall.ts';
