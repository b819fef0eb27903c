export { mediaTypeOf, recordFile } from './add-file.ts';
export { files } from './routes.ts';
