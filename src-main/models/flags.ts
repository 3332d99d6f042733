import { InkedError } from '../api/errors.ts';
import type { ModelRole } from '../api/models.ts';
import { catalogue, type Model } from './catalogue.ts';

export interface ModelFlags {
  embeddings?: string;
  reranking?: string;
}

const flagNames = { embedder: '--use-embeddings', reranker: '--use-reranking' };
export const bareValue = '0.6b';

export function flagOf({ role, flagValue }: Model): string {
  return flagValue === bareValue ? flagNames[role] : `${flagNames[role]}=${flagValue}`;
}

function modelOfFlag(role: ModelRole, value: string): Model {
  const models = catalogue.filter((model) => model.role === role);
  const model = models.find(({ flagValue }) => flagValue === value.trim().toLowerCase());
  if (model) return model;
  const values = models.map(({ flagValue }) => flagValue).join(', ');
  throw new InkedError(
    'invalid',
    `${flagNames[role]} has no value "${value.slice(0, 60)}"; use one of ${values}, or no value for ${bareValue}.`,
  );
}

/** Gives the models that the flags ask for, the embedder first, or says what is wrong with them. */
export function checkModelFlags({ embeddings, reranking }: ModelFlags): Model[] {
  const models: Model[] = [];
  if (embeddings !== undefined) models.push(modelOfFlag('embedder', embeddings));
  if (reranking !== undefined) models.push(modelOfFlag('reranker', reranking));
  if (models[0]?.role === 'reranker') {
    throw new InkedError(
      'invalid',
      '--use-reranking reorders what embeddings find; add --use-embeddings as well.',
    );
  }
  return models;
}
