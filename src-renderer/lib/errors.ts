import { InkedError, messageOf, type ErrorCode } from '../../src-main/api/errors.ts';
import { system } from './system.svelte.ts';

const spanish: Record<ErrorCode, string> = {
  invalid: 'Hay algo que corregir.',
  'too-large': 'Supera el límite de tamaño.',
  'not-found': 'No se encuentra; puede que se haya movido o borrado.',
  conflict: 'Alguien lo cambió antes; revisa la versión actual.',
  widens: 'No se cambió nada.',
  forbidden: 'No hay permiso para hacerlo.',
  paused: 'El acceso está en pausa; reanúdalo en Ajustes.',
  disk: 'El disco está lleno o es de solo lectura, y no se guardó nada. Libera espacio y reinténtalo.',
  store: 'No se puede abrir el almacén de recuerdos.',
  network: 'Falló la conexión; comprueba la red y reinténtalo.',
  unavailable: 'No está disponible ahora mismo.',
  internal: 'Algo salió mal.',
};

/** For these, only the host's own sentence names the cause. */
const needsDetail: ErrorCode[] = [
  'invalid',
  'too-large',
  'not-found',
  'store',
  'unavailable',
  'internal',
];

/** An error as a sentence in the user's language. The host speaks English. */
export function explain(error: unknown): string {
  if (system().language === 'en') return messageOf(error);
  const code = error instanceof InkedError ? error.code : 'internal';
  return needsDetail.includes(code) ? `${spanish[code]} ${messageOf(error)}` : spanish[code];
}
