import type { ProgrammeSummary } from '../../../shared/contract/programmes.ts';

/** Stands for the id until the first change makes a draft. */
export const NEW = 'new';

export const QUEUE = { to: '/programmes/requests', label: 'Programme requests' };
export const CATEGORIES = { to: '/programmes/categories', label: 'Programme categories' };

export const detailsPath = (id: string): string => `${QUEUE.to}/${id}/details`;
export const editPath = (id: string): string => `${QUEUE.to}/${id}/edit`;
export const answerPath = (requestId: string): string => `${QUEUE.to}/${requestId}/create`;
export const clientPath = (clientId: string): string => `/clients/${clientId}?tab=programmes`;

export const newProgrammePath = (clientId: string): string => `${editPath(NEW)}?client=${clientId}`;
export const newTemplatePath = (categoryId?: string): string =>
  categoryId ? `${editPath(NEW)}?category=${categoryId}` : editPath(NEW);

/** The builder, beside the request for as long as the draft answers one. */
export function builderPath({ id, status, requestId }: ProgrammeSummary): string {
  return status === 'DRAFT' && requestId ? answerPath(requestId) : editPath(id);
}

/** A draft opens where it was left. */
export function pathOf(programme: ProgrammeSummary): string {
  return programme.status === 'DRAFT' ? builderPath(programme) : detailsPath(programme.id);
}
