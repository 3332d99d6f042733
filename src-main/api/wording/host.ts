import type { Wording } from './entry.ts';

const quarantined = {
  en: 'macOS is probably holding back a part of the app. Repair it, then restart your clients.',
  es: 'Es probable que macOS esté bloqueando una parte de la app. Repárala y reinicia tus clientes.',
  remedy: 'launcher',
} as const;

export const hostWording: Wording = {
  'Inked met an error of its own ({}); try again, and run "inked doctor" if it goes on.': {
    en: 'Inked met an error of its own; try again, and restart Inked if it goes on.',
    es: 'Inked tuvo un error interno; reinténtalo y, si sigue igual, reinicia Inked.',
  },
  'The Inked app is running; quit it from its window or tray menu.': null,
  'The running Inked does not know this operation; quit or stop it, and start the newer one.': null,
  'Use the Inked app for {}.': null,
  'Only the Inked window may call Inked.': null,
  '{} got a wrong {}{}.': {
    en: 'Inked cannot take that value; check it and try again.',
    es: 'Inked no admite ese valor; revísalo y reinténtalo.',
  },
  'Inked is closing; open it again.': 'Inked se está cerrando; vuelve a abrirlo.',
  'Another Inked is using {} and does not make way; quit it, or run "inked doctor".': {
    en: 'Another Inked is using {0} and does not make way; quit it, or restart the computer.',
    es: 'Otro Inked está usando {0} y no cede el paso; ciérralo o reinicia el equipo.',
  },
  'Only web and mail links are opened; copy this one instead.':
    'Solo se abren enlaces web y de correo; copia este.',
  'The window is closed; open it and try again.': 'La ventana está cerrada; ábrela y reinténtalo.',
  '{} does not parse, so access is paused; resume it in the app, or mend or delete the file.': {
    en: '{0} cannot be read, so access is paused; resume it, or mend or delete the file.',
    es: 'No se puede leer {0}, así que el acceso está en pausa; reanúdalo, o corrige o borra el archivo.',
    remedy: 'dataFolder',
  },
  'Another program has {} open; close it there and try again.':
    'Otro programa tiene abierto {0}; ciérralo allí y reinténtalo.',

  'Clients cannot start Inked through {}. {}':
    'Los clientes no pueden iniciar Inked mediante {0}. {1*}',
  'Allow {} in your virus scanner, or install Inked again.': {
    es: 'Permite {0} en tu antivirus, o vuelve a instalar Inked.',
    remedy: 'launcher',
  },
  'Check that {} may be run, or install Inked again.': {
    es: 'Comprueba que {0} se puede ejecutar, o vuelve a instalar Inked.',
    remedy: 'launcher',
  },
  'macOS has probably quarantined the Node inside the app. Move Inked to Applications, then run this in Terminal, and restart your clients: /usr/bin/xattr -dr com.apple.quarantine {}':
    {
      en: 'Move Inked to Applications and open it from there, then restart your clients.',
      es: 'Mueve Inked a Aplicaciones y ábrelo desde allí; después reinicia tus clientes.',
    },
  'macOS has probably quarantined the Node inside the app. Run this in Terminal, and restart your clients: /usr/bin/xattr -dr com.apple.quarantine {}':
    quarantined,
};
