import { words } from '../lib/words.ts';

export const t = words({
  lead: [
    'Memories that deserve a second look. Nothing changes unless you choose it.',
    'Recuerdos que merecen otro vistazo. Nada cambia si tú no lo decides.',
  ],
  show: ['Show', 'Mostrar'],
  all: ['All', 'Todo'],
  secrets: ['Secrets', 'Secretos'],
  duplicates: ['Duplicates', 'Duplicados'],
  stales: ['Unused', 'Sin usar'],
  secret: ['Looks like a key or password', 'Parece una clave o contraseña'],
  duplicate: ['These say nearly the same', 'Dicen casi lo mismo'],
  stale: ['Not recalled for a long time', 'Hace mucho que no se consulta'],
  older: ['Older', 'Anterior'],
  newer: ['Newer', 'Más reciente'],
  keep: ['Keep this one', 'Conservar este'],
  merge: ['Merge…', 'Combinar…'],
  dismiss: ['Dismiss', 'Ignorar'],
  dismissHint: ['Never show this again', 'No volver a mostrarlo'],
  open: ['Open', 'Abrir'],
  trash: ['Move to trash', 'Mover a la papelera'],
  secretHint: [
    'It stays in the history until you erase the memory from the trash.',
    'Sigue en el historial hasta que borres el recuerdo de la papelera.',
  ],
  kept: ['Kept one; the other is in the trash', 'Se conserva uno; el otro está en la papelera'],
  mergeTitle: ['Merge into one memory', 'Combinar en un solo recuerdo'],
  mergeText: [
    'The newer memory gets this text and the tags of both. The older one goes to the trash.',
    'El recuerdo más reciente recibe este texto y las etiquetas de ambos. El anterior va a la papelera.',
  ],
  mergedText: ['Merged text', 'Texto combinado'],
  mergeVerb: ['Merge', 'Combinar'],
  merged: ['Merged', 'Combinados'],
  scanning: ['Looking through your memories…', 'Revisando tus recuerdos…'],
  clean: ['Nothing to review', 'Nada que revisar'],
  cleanText: [
    'Duplicates, secrets and unused memories will appear here.',
    'Aquí aparecerán duplicados, secretos y recuerdos sin usar.',
  ],
  betterWithModel: [
    'Compared by words. With a model, Review also finds those that are worded differently.',
    'Comparados por palabras. Con un modelo, también se encuentran los redactados de otra forma.',
  ],
  showMore: ['Show more', 'Mostrar más'],
  moreFollow: ['More follow as you settle these.', 'Aparecerán más a medida que resuelvas estos.'],
});
