import { locale, system } from './system.svelte.ts';

type Phrase = string | ((...values: never[]) => string);

/**
 * A view's phrases, each as `[English, Spanish]`, so that neither can be forgotten.
 * Reading one gives the current language, and follows it.
 */
export function words<Table extends Record<string, [Phrase, Phrase]>>(
  table: Table,
): { readonly [Key in keyof Table]: Table[Key][0] } {
  return new Proxy(table, {
    get: (_, key: string) => table[key]?.[system().language === 'es' ? 1 : 0],
  }) as never;
}

/** `counted(2, 'memory', 'memories')` is "2 memories". */
export function counted(count: number, one: string, many: string): string {
  return `${count.toLocaleString(locale())} ${count === 1 ? one : many}`;
}

export const common = words({
  memories: [
    (n: number) => counted(n, 'memory', 'memories'),
    (n: number) => counted(n, 'recuerdo', 'recuerdos'),
  ],
  cancel: ['Cancel', 'Cancelar'],
  clearSearch: ['Clear search', 'Borrar la búsqueda'],
  close: ['Close', 'Cerrar'],
  copy: ['Copy', 'Copiar'],
  copied: ['Copied', 'Copiado'],
  undo: ['Undo', 'Deshacer'],
  undone: ['Undone', 'Deshecho'],
  kept: [
    (n: number) => `Undone, but for ${counted(n, 'memory', 'memories')} changed since`,
    (n: number) =>
      `Deshecho, salvo ${counted(n, 'recuerdo cambiado', 'recuerdos cambiados')} después`,
  ],
  allKept: [
    (n: number) =>
      `Could not undo: ${counted(n, 'memory has', 'memories have')} been changed since`,
    (n: number) =>
      `No se deshizo nada: ${counted(n, 'recuerdo cambió', 'recuerdos cambiaron')} después`,
  ],
  nothingToUndo: ['There was nothing to undo', 'No había nada que deshacer'],
  showOlder: ['Show older', 'Mostrar anteriores'],
  retry: ['Try again', 'Reintentar'],
  restore: ['Restore', 'Restaurar'],
  loading: ['Loading…', 'Cargando…'],
  loadFailed: ['This could not be loaded', 'No se pudo cargar'],
  nothingFound: ['Nothing found', 'Sin resultados'],
  findOrCreate: ['Find or create…', 'Buscar o crear…'],
  find: ['Find…', 'Buscar…'],
  create: [(name: string) => `Create “${name}”`, (name: string) => `Crear «${name}»`],
  project: ['Project', 'Proyecto'],
  date: ['Date', 'Fecha'],
  everywhere: ['No project', 'Sin proyecto'],
  addTag: ['Add tag', 'Añadir etiqueta'],
  removeTag: [(tag: string) => `Remove tag ${tag}`, (tag: string) => `Quitar la etiqueta ${tag}`],
  pin: ['Pin', 'Fijar'],
  pinned: ['Pinned', 'Fijado'],
  client: ['Client', 'Cliente'],
  you: ['You', 'Tú'],
  commandLine: ['Command line', 'Terminal'],
  import: ['Import', 'Importación'],
  sync: ['Sync', 'Sincronización'],
  tooDifferent: [
    'Too long to compare; this is the newer text.',
    'Demasiado largo para comparar; este es el texto más reciente.',
  ],
  changes: ['Changes', 'Cambios'],
  notSaved: [
    'A draft could not be saved. Copy it, or close the window again to discard it.',
    'No se pudo guardar un borrador. Cópialo, o vuelve a cerrar la ventana para descartarlo.',
  ],
});

export const viewNames = words({
  memories: ['Memories', 'Recuerdos'],
  conversations: ['Conversations', 'Conversaciones'],
  upcoming: ['Coming up', 'Próximamente'],
  activity: ['Activity', 'Actividad'],
  review: ['Review', 'Revisión'],
  trash: ['Trash', 'Papelera'],
  projects: ['Projects and tags', 'Proyectos y etiquetas'],
  connect: ['Connect', 'Conectar'],
  models: ['Models', 'Modelos'],
  transfer: ['Import and export', 'Importar y exportar'],
  sync: ['Sync', 'Sincronización'],
  backups: ['Backups', 'Copias de seguridad'],
  settings: ['Settings', 'Ajustes'],
  welcome: ['Get started', 'Primeros pasos'],
});
