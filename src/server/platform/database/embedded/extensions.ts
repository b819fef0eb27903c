import { btree_gin } from '@electric-sql/pglite/contrib/btree_gin';
import { btree_gist } from '@electric-sql/pglite/contrib/btree_gist';

/** Those that the migrations create. */
export const extensions = { btree_gin, btree_gist };
