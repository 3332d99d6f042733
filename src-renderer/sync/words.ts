import { common, counted, words } from '../lib/words.ts';

export const t = words({
  lead: [
    'Keep the same memories on all your computers. They are encrypted here, and travel through storage that you already have. There is no account, and Inked runs no server.',
    'Ten los mismos recuerdos en todos tus equipos. Se cifran aquí y viajan por un almacenamiento que ya tienes. No hay cuenta, e Inked no tiene servidores.',
  ],

  pickPlace: ['1. Pick a place', '1. Elige un lugar'],
  pickPlaceHint: [
    'Every computer uses the same one. It holds only encrypted files.',
    'Todos los equipos usan el mismo. Solo contiene archivos cifrados.',
  ],
  place: ['Place', 'Lugar'],
  folder: ['Folder', 'Carpeta'],
  otherFolder: ['Another folder', 'Otra carpeta'],
  aFolder: ['A synced folder', 'Una carpeta sincronizada'],
  folderHint: [
    'One that iCloud Drive, Dropbox, OneDrive or Syncthing keeps in step.',
    'Una que iCloud Drive, Dropbox, OneDrive o Syncthing mantenga al día.',
  ],
  choose: ['Choose…', 'Elegir…'],
  s3: ['S3 or R2', 'S3 o R2'],
  bucket: ['Bucket, and a folder in it if you like', 'Bucket y, si quieres, una carpeta'],
  endpoint: ['Endpoint, unless it is Amazon’s', 'Endpoint, si no es el de Amazon'],
  accessKey: ['Access key ID', 'ID de la clave de acceso'],
  secretKey: ['Secret access key', 'Clave de acceso secreta'],
  address: ['Address of the folder', 'Dirección de la carpeta'],
  user: ['User name', 'Usuario'],
  password: ['Password', 'Contraseña'],

  startOrJoin: ['2. Start, or join', '2. Empieza o únete'],
  first: ['This is my first computer', 'Este es mi primer equipo'],
  firstHint: [
    'Inked makes a key, which you paste on the others.',
    'Inked crea una clave, que pegarás en los demás.',
  ],
  start: ['Start syncing', 'Empezar a sincronizar'],
  next: ['I have a key', 'Tengo una clave'],
  nextHint: [
    'The memories here are kept, and join those of your other computers.',
    'Los recuerdos de aquí se conservan y se unen a los de tus otros equipos.',
  ],
  key: ['Sync key', 'Clave de sincronización'],
  join: ['Join', 'Unirse'],
  joined: ['This computer has joined', 'Este equipo se ha unido'],

  keyTitle: ['Your sync key', 'Tu clave de sincronización'],
  keyText: [
    'On each other computer, open Sync, pick the same place and paste this key. Keep it in your password manager too: nobody can reset it, and whoever has it and the files can read your memories.',
    'En cada uno de tus otros equipos, abre Sincronización, elige el mismo lugar y pega esta clave. Guárdala también en tu gestor de contraseñas: nadie puede restablecerla, y quien la tenga junto con los archivos puede leer tus recuerdos.',
  ],
  othersThere: [
    'That place already held synced memories, with another key. If they are yours, leave and join with that key.',
    'Ese lugar ya tenía recuerdos sincronizados, con otra clave. Si son tuyos, sal y únete con esa clave.',
  ],
  done: ['Done', 'Listo'],

  syncNow: ['Sync now', 'Sincronizar ahora'],
  syncing: ['Syncing…', 'Sincronizando…'],
  upToDate: ['Up to date', 'Al día'],
  troubled: ['Needs your attention', 'Requiere tu atención'],
  waiting: [
    (n: number) => `${common.memories(n)} waiting to be sent`,
    (n: number) => `${common.memories(n)} por enviar`,
  ],
  erasing: [
    (n: number) =>
      `${counted(n, 'erased memory is', 'erased memories are')} not yet removed from sync.`,
    (n: number) =>
      `Falta quitar de la sincronización ${counted(n, 'recuerdo borrado', 'recuerdos borrados')}.`,
  ],
  lastSynced: [
    (time: string) => `Last synced ${time}`,
    (time: string) => `Última sincronización: ${time}`,
  ],
  never: ['Not synced yet', 'Aún sin sincronizar'],
  synced: [
    (received: number, sent: number) =>
      received || sent ? `Received ${common.memories(received)}, and sent ${sent}` : 'Nothing new',
    (received: number, sent: number) =>
      received || sent ? `Recibidos: ${received}. Enviados: ${sent}` : 'No hay nada nuevo',
  ],
  joinAgain: ['Join again…', 'Volver a unirse…'],
  joinAgainTitle: ['Join again', 'Volver a unirse'],
  joinAgainText: [
    'Give the place’s new details, or paste the new key. Your memories and unsent changes are kept.',
    'Indica los nuevos datos del lugar o pega la nueva clave. Tus recuerdos y los cambios sin enviar se conservan.',
  ],
  keyIfChanged: ['Sync key, if it has changed', 'Clave de sincronización, si ha cambiado'],
  change: ['Change…', 'Cambiar…'],

  conflicts: [
    (n: number) =>
      `${counted(n, 'memory was', 'memories were')} edited on two computers. Both texts are kept until you choose.`,
    (n: number) =>
      `${counted(n, 'recuerdo se editó', 'recuerdos se editaron')} en dos equipos. Se conservan ambos textos hasta que elijas.`,
  ],
  openReview: ['Choose a text', 'Elegir un texto'],
  rescued: [
    (n: number) =>
      `Another computer erased ${common.memories(n)} that you had edited here. Your text is in the trash, on this computer only.`,
    (n: number) =>
      `Otro equipo borró ${common.memories(n)} que habías editado aquí. Tu texto está en la papelera, solo en este equipo.`,
  ],
  openTrash: ['Open the trash', 'Abrir la papelera'],
  dismiss: ['Dismiss', 'Descartar'],
  caughtUp: [
    (n: number) =>
      `After you restored a backup, sync brought ${common.memories(n)} up to date again.`,
    (n: number) =>
      `Tras restaurar una copia, la sincronización volvió a poner al día ${common.memories(n)}.`,
  ],
  rollBack: ['Roll back everywhere…', 'Revertir en todos…'],
  rollBackTitle: [
    'Go back to the backup on every computer?',
    '¿Volver a la copia en todos los equipos?',
  ],
  rollBackText: [
    (n: number) =>
      `${common.memories(n)} will be as in the backup, and those saved since go to the trash. The newer texts stay in the history.`,
    (n: number) =>
      `Afecta a ${common.memories(n)}: quedarán como en la copia, y los guardados después irán a la papelera. Los textos más recientes quedan en el historial.`,
  ],
  rollBackVerb: ['Roll back', 'Revertir'],

  thisComputer: ['This computer', 'Este equipo'],
  name: ['Name', 'Nombre'],
  nameHint: [
    'Activity and History on the others show it beside changes from here.',
    'En los demás, Actividad e Historial lo muestran junto a los cambios hechos aquí.',
  ],
  local: ['Projects that stay here', 'Proyectos que se quedan aquí'],
  localHint: [
    'They are neither sent nor received. What was synced before stays on the others too.',
    'No se envían ni se reciben. Lo que ya se sincronizó sigue también en los demás.',
  ],
  none: ['None', 'Ninguno'],

  otherComputers: ['Other computers', 'Otros equipos'],
  add: ['Add a computer', 'Añadir un equipo'],
  addHint: ['It needs the same place, and your key.', 'Necesita el mismo lugar y tu clave.'],
  showKey: ['Show the key', 'Mostrar la clave'],
  shutOut: ['Shut out a lost computer', 'Excluir un equipo perdido'],
  shutOutHint: [
    'With a new key, it gets no more changes.',
    'Con una clave nueva, no recibirá más cambios.',
  ],
  changeKey: ['Change the key…', 'Cambiar la clave…'],
  changeKeyTitle: ['Change the key?', '¿Cambiar la clave?'],
  changeKeyText: [
    'Every other computer stops syncing until you paste the new key there. A lost computer keeps the memories that it already has, so also sign it out of your storage.',
    'Los demás equipos dejarán de sincronizar hasta que pegues en ellos la nueva clave. Un equipo perdido conserva los recuerdos que ya tiene, así que ciérrale también la sesión de tu almacenamiento.',
  ],
  changeKeyVerb: ['Change the key', 'Cambiar la clave'],
  stop: ['Stop syncing here', 'Dejar de sincronizar aquí'],
  stopHint: ['Every computer keeps its memories.', 'Cada equipo conserva sus recuerdos.'],
  leave: ['Leave…', 'Salir…'],
  leaveTitle: ['Stop syncing on this computer?', '¿Dejar de sincronizar en este equipo?'],
  leaveText: [
    'Your memories stay here, and the other computers go on syncing. This computer forgets the key, which you need to join again.',
    'Tus recuerdos se quedan aquí y los demás equipos siguen sincronizando. Este equipo olvida la clave, que necesitarás para volver a unirte.',
  ],
  unsent: [
    (n: number) =>
      `Changes to ${common.memories(n)} have not been sent. Inked tries once more; if that fails, they stay here only.`,
    (n: number) =>
      `Los cambios de ${common.memories(n)} no se han enviado. Inked lo intenta una vez más; si falla, se quedan solo aquí.`,
  ],
  leaveVerb: ['Leave', 'Salir'],

  eraseReach: [
    'It is also erased from sync, and from each other computer when that next syncs. Erasing cannot reach your storage provider’s recycle bin or earlier file versions, which your sync key still opens.',
    'También se borra de la sincronización, y de cada uno de los demás equipos cuando sincronice. El borrado no alcanza la papelera ni las versiones anteriores de tu proveedor de almacenamiento, que tu clave aún puede abrir.',
  ],
});
