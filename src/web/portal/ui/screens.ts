import type { ComponentType } from 'react';

/** By path below /portal. Each screen is a lazy chunk, whose module exports it as the default. */
export type Screens = Record<string, () => Promise<{ default: ComponentType }>>;
