import { app } from 'electron';
import type { Settings } from '../api/settings.ts';

const en = {
  memories: (count: number) =>
    `${count.toLocaleString('en')} ${count === 1 ? 'memory' : 'memories'}`,
  paused: 'Access is paused',
  attention: 'Needs your attention',
  downloading: 'Downloading a model…',
  indexing: 'Indexing…',
  quickAdd: 'Quick add…',
  pause: 'Pause all access',
  open: 'Open Inked',
  settings: 'Settings',
  quit: 'Quit Inked',
  file: 'File',
  edit: 'Edit',
  view: 'View',
  window: 'Window',
  couldNotStart: 'Inked could not start',
};

const es: typeof en = {
  memories: (count) => `${count.toLocaleString('es')} ${count === 1 ? 'recuerdo' : 'recuerdos'}`,
  paused: 'El acceso está en pausa',
  attention: 'Necesita tu atención',
  downloading: 'Descargando un modelo…',
  indexing: 'Indexando…',
  quickAdd: 'Añadir rápido…',
  pause: 'Pausar todo el acceso',
  open: 'Abrir Inked',
  settings: 'Ajustes',
  quit: 'Salir de Inked',
  file: 'Archivo',
  edit: 'Edición',
  view: 'Ver',
  window: 'Ventana',
  couldNotStart: 'Inked no pudo iniciarse',
};

export const words = { en, es };
export type Words = typeof en;

export function languageOf({ language }: Pick<Settings, 'language'>): 'en' | 'es' {
  if (language !== 'system') return language;
  const known = app.getPreferredSystemLanguages().find((tag) => /^(en|es)\b/i.test(tag));
  return known?.toLowerCase().startsWith('es') ? 'es' : 'en';
}
