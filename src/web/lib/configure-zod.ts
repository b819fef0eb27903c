import * as z from 'zod';

// Zod otherwise tries `new Function` as it builds a schema, which the content security policy forbids.
z.config({ jitless: true });
