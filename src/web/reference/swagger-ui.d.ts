// The package's main entry also loads Node.js modules, and only that entry has types.
declare module 'swagger-ui-dist/swagger-ui-es-bundle.js' {
  export { SwaggerUIBundle as default } from 'swagger-ui-dist';
}
