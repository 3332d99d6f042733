import { common, counted, words } from '../lib/words.ts';

export const t = words({
  lead: [
    'Bring your memories in, and leave with all of them whenever you like.',
    'Trae tus recuerdos y llévatelos todos cuando quieras.',
  ],
  import: ['Import', 'Importar'],
  drop: ['Drop a file or folder here', 'Suelta aquí un archivo o una carpeta'],
  dropHint: [
    'Exports of other assistants and of Inked, text, Markdown, CSV or JSON. You see a preview first.',
    'Exportaciones de otros asistentes y de Inked, texto, Markdown, CSV o JSON. Antes verás una vista previa.',
  ],
  dropNow: ['Drop to import', 'Suelta para importar'],
  chooseFile: ['Choose a file…', 'Elegir un archivo…'],
  chooseFolder: ['Choose a folder…', 'Elegir una carpeta…'],
  paste: ['Paste text…', 'Pegar texto…'],
  pasteTitle: ['Paste memories', 'Pegar recuerdos'],
  pasteHint: [
    'One memory on each line, or any format that Inked imports.',
    'Un recuerdo por línea, o cualquier formato que Inked importe.',
  ],
  pasted: ['Pasted text', 'Texto pegado'],
  preview: ['Preview', 'Vista previa'],
  sources: ['Found on this computer', 'Encontrado en este equipo'],

  title: [(name: string) => `Import ${name}`, (name: string) => `Importar ${name}`],
  pastedName: ['pasted text', 'el texto pegado'],
  reading: ['Reading…', 'Leyendo…'],
  checking: ['Checking…', 'Comprobando…'],
  saving: ['Saving…', 'Guardando…'],
  exporting: ['Exporting…', 'Exportando…'],
  added: ['New', 'Nuevos'],
  updated: ['Updated', 'Actualizados'],
  present: ['Already here', 'Ya estaban'],
  skipped: ['Skipped', 'Omitidos'],
  trashed: [
    (n: number) =>
      `Deleted on the other computer, and moved to the trash here: ${common.memories(n)}.`,
    (n: number) =>
      `Se eliminaron en el otro equipo y aquí van a la papelera: ${common.memories(n)}.`,
  ],
  readAs: [
    (formats: string) => `Read as: ${formats}`,
    (formats: string) => `Leído como: ${formats}`,
  ],
  line: [(n: number) => `line ${n}`, (n: number) => `línea ${n}`],
  andMore: [(n: string) => `and ${n} more`, (n: string) => `y ${n} más`],
  nothingNew: ['Nothing new to import', 'Nada nuevo que importar'],
  importCount: [
    (n: number) => `Import ${common.memories(n)}`,
    (n: number) => `Importar ${common.memories(n)}`,
  ],
  imported: [
    (n: number) => `${common.memories(n)} imported`,
    (n: number) => counted(n, 'recuerdo importado', 'recuerdos importados'),
  ],
  dateOrder: ['Dates start with', 'Las fechas empiezan por'],
  dmy: ['The day', 'El día'],
  mdy: ['The month', 'El mes'],
  column: ['Column that holds the text', 'Columna que contiene el texto'],
  useColumn: ['Use this column', 'Usar esta columna'],

  export: ['Export', 'Exportar'],
  exportVerb: ['Export…', 'Exportar…'],
  json: ['Everything (JSON)', 'Todo (JSON)'],
  jsonHint: [
    'With history and trash. Import it on another computer to merge the two.',
    'Con historial y papelera. Impórtalo en otro equipo para combinar ambos.',
  ],
  markdown: ['Markdown', 'Markdown'],
  markdownHint: [
    'To read, print or keep with your notes.',
    'Para leer, imprimir o guardar con tus notas.',
  ],
  csv: ['Spreadsheet (CSV)', 'Hoja de cálculo (CSV)'],
  csvHint: ['One row for each memory.', 'Una fila por recuerdo.'],
  text: ['Text for Claude', 'Texto para Claude'],
  textHint: [
    'The form that Claude’s own memory imports.',
    'El formato que importa la memoria propia de Claude.',
  ],
  exported: [
    (n: number) => `${common.memories(n)} exported`,
    (n: number) => counted(n, 'recuerdo exportado', 'recuerdos exportados'),
  ],
});
