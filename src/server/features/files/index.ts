export { mediaTypeOf, recordFile } from './add-file.ts';
export { addImportedFiles, removeImportedFiles } from './imported-files.ts';
export { files } from './routes.ts';
