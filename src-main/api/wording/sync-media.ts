import type { Wording } from './entry.ts';

export const syncMediaWording: Wording = {
  'Some files in {} are not on this computer; have your cloud drive keep that folder downloaded.':
    'Algunos archivos de {0} no están en este equipo; haz que tu nube mantenga esa carpeta descargada.',
  '{} does not exist; connect its drive, or make it.':
    '{0} no existe; conecta su disco o crea la carpeta.',
  'Inked cannot use {} ({}); check that it is a folder that you may open.': {
    en: 'Inked cannot use {0}; check that it is a folder that you may open.',
    es: 'Inked no puede usar {0}; comprueba que es una carpeta que puedes abrir.',
  },
  "The certificate of {} is not trusted ({}); add it to the system's certificates, or name its file in NODE_EXTRA_CA_CERTS.":
    {
      en: "The certificate of {0} is not trusted; add it to the system's certificates.",
      es: 'El certificado de {0} no es de confianza; añádelo a los certificados del sistema.',
    },
  'Inked cannot reach {} ({}); check the network and the address. Your changes wait on this computer.':
    {
      en: 'Inked cannot reach {0}; check the network and the address. Your changes wait on this computer.',
      es: 'Inked no puede conectar con {0}; revisa la red y la dirección. Tus cambios esperan en este equipo.',
    },
  '{} is busy (error {}); Inked will try again.':
    '{0} está ocupado (error {1}); Inked lo volverá a intentar.',
  '{} answered with error {}; check the address.':
    '{0} respondió con el error {1}; revisa la dirección.',
  '{} did not answer with a list of files; check the address, and whether the network wants you to sign in.':
    '{0} no respondió con una lista de archivos; revisa la dirección y si la red te pide iniciar sesión.',
  '{} is full; make room there. Your changes wait on this computer.':
    '{0} está lleno; libera espacio allí. Tus cambios esperan en este equipo.',
  'Inked may not write to {}; allow it to. Your changes wait on this computer.':
    'Inked no tiene permiso para escribir en {0}; dáselo. Tus cambios esperan en este equipo.',
  'Leave the password out of the address, where other programs can read it; set INKED_WEBDAV_PASSWORD or AWS_SECRET_ACCESS_KEY instead.':
    {
      en: 'Leave the password out of the address, and type it in its own field.',
      es: 'Quita la contraseña de la dirección y escríbela en su propio campo.',
    },
  'S3 needs an access key; set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.': {
    en: 'S3 needs an access key; give its ID and its secret.',
    es: 'S3 necesita una clave de acceso; indica su ID y su secreto.',
  },
  'The S3 endpoint is not an http or https address; correct it.':
    'El endpoint de S3 no es una dirección http ni https; corrígelo.',
  'Name a folder, an s3://BUCKET/FOLDER address or the https:// address of a WebDAV folder.':
    'Indica una carpeta, una dirección s3://BUCKET/CARPETA o la dirección https:// de una carpeta WebDAV.',
  '{} has no bucket "{}"; make it, or name another.':
    '{0} no tiene el bucket «{1}»; créalo o indica otro.',
  '{} refused the access key ({}); check its ID and secret, and that it may use the bucket.':
    '{0} rechazó la clave de acceso ({1}); revisa su ID y su secreto, y que tenga acceso al bucket.',
  '{} refused the user name or password; check both. With two-step sign-in, use an app password.':
    '{0} rechazó el usuario o la contraseña; revisa ambos. Con verificación en dos pasos, usa una contraseña de aplicación.',
  '{} is not a folder that Inked may write to; make it, or check the address.':
    '{0} no es una carpeta en la que Inked pueda escribir; créala o revisa la dirección.',
};
