import { words } from '../lib/words.ts';

export const t = words({
  lead: [
    'Memories that deserve a second look. Nothing changes unless you choose it.',
    'Recuerdos que merecen otro vistazo. Nada cambia si tú no lo decides.',
  ],
  show: ['Show', 'Mostrar'],
  all: ['All', 'Todo'],
  conflicts: ['Conflicts', 'Conflictos'],
  conflict: ['Edited on two computers', 'Editado en dos ordenadores'],
  inUse: ['In use', 'En uso'],
  otherText: ['Other edit', 'Otra edición'],
  keepThis: ['Keep this one', 'Conservar este'],
  keepHint: ['The other text stays in the history', 'El otro texto queda en el historial'],
  keepApart: ['Keep as separate memories', 'Conservar como recuerdos separados'],
  keptApart: ['Kept as separate memories', 'Conservados por separado'],
  settled: [
    'Kept. The other text is in the history',
    'Conservado. El otro texto está en el historial',
  ],
  combine: ['Combine…', 'Combinar…'],
  combineTitle: ['Combine the edits', 'Combinar las ediciones'],
  combineText: [
    'The memory gets this text. The edits stay in its history.',
    'El recuerdo recibe este texto. Las ediciones quedan en su historial.',
  ],
  secrets: ['Secrets', 'Secretos'],
  relateds: ['Same topic', 'Mismo tema'],
  duplicates: ['Duplicates', 'Duplicados'],
  stales: ['Unused', 'Sin usar'],
  secret: ['Looks like a key or password', 'Parece una clave o contraseña'],
  related: ['These are on one topic', 'Tratan del mismo tema'],
  duplicate: ['These say nearly the same', 'Dicen casi lo mismo'],
  stale: ['Not recalled for a long time', 'Hace mucho que no se consulta'],
  older: ['Older', 'Antiguo'],
  newer: ['Newer', 'Nuevo'],
  newerReplaces: ['Newer replaces older', 'El nuevo sustituye al antiguo'],
  olderReplaces: ['Older replaces newer', 'El antiguo sustituye al nuevo'],
  replacesHint: [
    'The replaced memory stays, marked as former',
    'El recuerdo sustituido se conserva, marcado como anterior',
  ],
  same: ['Same…', 'Son lo mismo…'],
  sameHint: ['Merge them into one memory', 'Combinarlos en un solo recuerdo'],
  bothTrue: ['Both true', 'Ambos son ciertos'],
  bothTrueHint: [
    'Keep both, and never show this pair again',
    'Conservar ambos y no volver a mostrar esta pareja',
  ],
  keptBoth: ['Both are kept', 'Se conservan ambos'],
  dismissed: ['Dismissed', 'Ignorado'],
  dismiss: ['Dismiss', 'Ignorar'],
  dismissHint: ['Never show this again', 'No volver a mostrarlo'],
  open: ['Open', 'Abrir'],
  trash: ['Move to trash', 'Mover a la papelera'],
  secretHint: [
    'It stays in the history until you erase the memory from the trash.',
    'Sigue en el historial hasta que borres el recuerdo de la papelera.',
  ],
  mergeTitle: ['Merge into one memory', 'Combinar en un solo recuerdo'],
  mergeText: [
    'The newer memory gets this text, and the tags and labels of both. The older one goes to the trash.',
    'El recuerdo nuevo recibe este texto, y las etiquetas y detalles de ambos. El antiguo va a la papelera.',
  ],
  useOlder: ['Use the older text', 'Usar el texto antiguo'],
  useNewer: ['Use the newer text', 'Usar el texto nuevo'],
  widens: [
    (project: string) =>
      `One of them is in project ${project}. With no project, every client can read the merged text, even one that may not see ${project}.`,
    (project: string) =>
      `Uno de ellos está en el proyecto ${project}. Sin proyecto, todos los clientes podrán leer el texto combinado, incluso los que no pueden ver ${project}.`,
  ],
  narrows: [
    (project: string) => `Clients that may not see project ${project} will no longer know this.`,
    (project: string) =>
      `Los clientes que no pueden ver el proyecto ${project} dejarán de saberlo.`,
  ],
  mergedText: ['Merged text', 'Texto combinado'],
  mergeVerb: ['Merge', 'Combinar'],
  merged: ['Merged', 'Combinados'],
  scanning: ['Looking through your memories…', 'Revisando tus recuerdos…'],
  clean: ['Nothing to review', 'Nada que revisar'],
  cleanText: [
    'Duplicates, facts that may be out of date, secrets and unused memories will appear here.',
    'Aquí aparecerán duplicados, datos quizá desfasados, secretos y recuerdos sin usar.',
  ],
  betterWithModel: [
    'Compared by words and topics. With a model, Review also finds those that are worded differently.',
    'Comparados por palabras y temas. Con un modelo, también se encuentran los redactados de otra forma.',
  ],
  showMore: ['Show more', 'Mostrar más'],
  moreFollow: ['More follow as you settle these.', 'Aparecerán más a medida que resuelvas estos.'],
});
