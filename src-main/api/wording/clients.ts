import type { Wording } from './entry.ts';

export const clientWording: Wording = {
  '"{}" in {} is not laid out as the client expects, so Inked leaves the file alone; mend it and try again.':
    '«{0}» en {1} no tiene la forma que espera el cliente, así que Inked no toca el archivo; corrígelo y reinténtalo.',
  'Inked does not know the config of "{}"; name one of {}, or run "inked connect" for a snippet to paste.':
    {
      en: 'Inked does not know the config of “{0}”; paste the snippet for other clients into it.',
      es: 'Inked no conoce la configuración de «{0}»; pega en ella el fragmento para otros clientes.',
    },
  'There is no client "{}"; pick one from the list.':
    'No existe el cliente «{0}»; elige uno de la lista.',
  'Inked cannot {} {} ({}); check that it is a file that you may change, and that the disk has room.':
    {
      en: 'Inked cannot {0} {1}; check that it is a file that you may change, and that the disk has room.',
      es: 'Inked no puede usar {1}; comprueba que es un archivo que puedes modificar y que hay espacio en el disco.',
    },
  '{} is not UTF-8 text; save it as UTF-8 and try again.':
    '{0} no es texto UTF-8; guárdalo como UTF-8 y reinténtalo.',
  'Another program has just changed {}; try again.':
    'Otro programa acaba de cambiar {0}; reinténtalo.',
  '{} does not parse (line {}: {}), so Inked leaves it alone; mend it and try again.':
    '{0} tiene un error de sintaxis en la línea {1}, así que Inked no lo toca; corrígelo y reinténtalo.',
  '{} does not parse ({}), so Inked leaves it alone; mend it and try again.':
    '{0} no tiene la forma esperada, así que Inked no lo toca; corrígelo y reinténtalo.',
  '{} has another server named "{}"; rename that one and try again.':
    '{0} tiene otro servidor llamado «{1}»; cámbiale el nombre y reinténtalo.',
  'Inked cannot safely change {} as it is laid out; edit its "{}" entry by hand.':
    'Inked no puede cambiar {0} con seguridad tal como está; edita a mano su entrada «{1}».',
  'The entry is switched off; switch it on in {} or in {}.':
    'La entrada está desactivada; actívala en {0} o en {1}.',
  'The entry names a Node that its next upgrade removes; connect {} again.':
    'La entrada usa un Node que desaparecerá en su próxima actualización; vuelve a conectar {0}.',
  'The entry uses the data folder {}; if that is not meant, remove INKED_HOME from {}.':
    'La entrada usa la carpeta de datos {0}; si no es lo que quieres, quita INKED_HOME de {1}.',
  'Automatic memory is held back by {} in {}; change that.':
    '{0} en {1} impide la memoria automática; cámbialo.',
  'Automatic memory is held back by {}; change that.':
    '{0} impide la memoria automática; cámbialo.',
  "Blocked because {} was damaged; choose this client's access again.":
    'Bloqueado porque {0} estaba dañado; vuelve a elegir el acceso de este cliente.',
};
