import type { Wording } from './entry.ts';

export const modelWording: Wording = {
  'Text search only: {}': 'Solo búsqueda por palabras: {0*}',
  'Not reranked: {}': 'Sin reordenar: {0*}',
  '{} is not installed; run {}.': {
    en: '{0} is not installed.',
    es: '{0} no está instalado.',
    remedy: 'models',
  },
  '{} could not be downloaded. {}': { es: 'No se pudo descargar {0}. {1*}', remedy: 'models' },
  'The download of {} is paused; run {}.': {
    en: 'The download of {0} is paused.',
    es: 'La descarga de {0} está en pausa.',
    remedy: 'models',
  },
  'The download of {} has stalled, and Inked keeps trying. {}': {
    es: 'La descarga de {0} se ha detenido e Inked sigue intentándolo. {1*}',
    remedy: 'models',
  },
  'Nothing is arriving from the server; check the network and any proxy.':
    'No llega nada del servidor; comprueba la red, y el proxy si usas uno.',
  '{} stays in use.': '{0} sigue en uso.',
  '{} is loading.': '{0} se está cargando.',
  '{} is still downloading ({}%).': '{0} aún se está descargando ({1} %).',
  '{} is too large for this computer now, as it needs {} of memory and {} is free; choose a smaller model, or insist with "inked models use {} --force".':
    {
      en: '{0} is too large for this computer now, as it needs {1} of memory and {2} is free; choose a smaller model.',
      es: '{0} es demasiado grande para este equipo ahora: necesita {1} de memoria y hay {2} libres; elige un modelo más pequeño.',
      remedy: 'models',
    },
  '{} is too large for this computer now, as it needs {} of memory together with the other model and {} is free; choose a smaller model, or insist with "inked models use {} --force".':
    {
      en: '{0} is too large for this computer now, as it needs {1} of memory together with the other model and {2} is free; choose a smaller model.',
      es: '{0} es demasiado grande para este equipo ahora: junto con el otro modelo necesita {1} de memoria y hay {2} libres; elige un modelo más pequeño.',
      remedy: 'models',
    },
  '{} cannot be the {}; choose another.': '{0} no sirve para eso; elige otro.',
  'A reranker reorders what an embedding model finds; choose an embedding model first.':
    'Un reordenador ordena lo que encuentra un modelo de búsqueda; elige primero uno de esos.',
  "Give the folder's full path.": 'Indica la ruta completa de la carpeta.',
  'No model is in use; choose one first, then check the devices.':
    'No hay ningún modelo en uso; elige uno y después comprueba los dispositivos.',
  '{} has no value "{}"; use one of {}, or no value for {}.': null,
  '--use-reranking reorders what embeddings find; add --use-embeddings as well.': null,

  'npm install --ignore-scripts --prefix "{}" {}@{}': null,
  '{} runs on ONNX Runtime, which has no build for Intel Macs; use text search or a 4B model.':
    '{0} usa ONNX Runtime, que no existe para los Mac con Intel; usa la búsqueda por palabras o un modelo 4B.',
  '{} needs an engine that is not installed; run "inked models use {} --with-engine", or add it with: {}':
    {
      en: '{0} needs an engine that is not installed.',
      es: '{0} necesita un motor que no está instalado.',
      remedy: 'models',
    },
  '{} is too large to run inside the app; install Node 22 or newer from https://nodejs.org.':
    '{0} es demasiado grande para ejecutarse dentro de la app; instala Node 22 o posterior desde https://nodejs.org.',
  'The engine of {} does not start ({}); install Microsoft\'s Visual C++ Redistributable, or mend it with "inked models use {} --with-engine".':
    {
      en: 'The engine of {0} does not start; install Microsoft’s Visual C++ Redistributable, or repair the engine.',
      es: 'El motor de {0} no arranca; instala Visual C++ Redistributable de Microsoft, o repara el motor.',
      remedy: 'models',
    },
  'The engine of {} does not start ({}); {}mend it with "inked models use {} --with-engine".': {
    en: 'The engine of {0} does not start, and needs repair.',
    es: 'El motor de {0} no arranca y hay que repararlo.',
    remedy: 'models',
  },
  'The engine of {} comes from npm, which was not found; install Node from https://nodejs.org, or install Inked again.':
    'El motor de {0} se obtiene con npm, que no se encontró; instala Node desde https://nodejs.org, o vuelve a instalar Inked.',
  'The engine could not be installed from npm ({}); check the network and the free disk space, and try again.':
    {
      en: 'The engine could not be installed; check the network and the free disk space, and try again.',
      es: 'No se pudo instalar el motor; comprueba la red y el espacio libre en disco, y reinténtalo.',
    },
  'The engine of {} needs {} of disk space and {} is free; make room and try again.':
    'El motor de {0} necesita {1} de espacio en disco y hay {2} libres; libera espacio y reinténtalo.',
  'Search by meaning needs the package sqlite-vec; install Inked again with its optional dependencies.':
    'La búsqueda por significado necesita el paquete sqlite-vec; vuelve a instalar Inked con sus dependencias opcionales.',
  'Search by meaning has no build for Windows on Arm; search by words works as usual.':
    'La búsqueda por significado no existe para Windows en Arm; la búsqueda por palabras funciona como siempre.',
  'Search by meaning has no build for this system ({}); search by words works as usual.':
    'La búsqueda por significado no existe para este sistema ({0}); la búsqueda por palabras funciona como siempre.',
  'Search by meaning needs macOS {} or newer on this Mac; search by words works as usual.':
    'En este Mac, la búsqueda por significado necesita macOS {0} o posterior; la búsqueda por palabras funciona como siempre.',
  '{} keeps failing ({}); try again with "inked models use {}", or remove it and install it afresh.':
    {
      en: '{0} keeps failing; try again, or remove it and install it afresh.',
      es: '{0} falla una y otra vez; reinténtalo, o quítalo e instálalo de nuevo.',
      remedy: 'models',
    },
  '{} failed ({}) and will be started again shortly.': {
    en: '{0} failed and will be started again shortly.',
    es: '{0} falló y se volverá a iniciar en breve.',
  },
  '{} is no longer in use.': '{0} ya no está en uso.',
  'it is not installed': 'no está instalado',
  'it was unloaded': 'se retiró de la memoria',
  'it stopped answering': 'dejó de responder',
  'its process was killed': 'se terminó su proceso',
  'its process crashed with code {}': 'su proceso falló con el código {0}',
  'no GPU was found': 'no se encontró ninguna GPU',

  'The CPU could not be used: {}.': 'No se pudo usar la CPU: {0*}.',
  'The GPU could not be used: {}.': 'No se pudo usar la GPU: {0*}.',
  'The setting to use only the CPU is on.': 'El ajuste de usar solo la CPU está activado.',
  "The GPU's answers differ from the CPU's.": 'Las respuestas de la GPU difieren de las de la CPU.',
  'The GPU passed the self-check and is faster than the CPU: {} ms against {} ms.':
    'La GPU superó la comprobación y es más rápida que la CPU: {0} ms frente a {1} ms.',
  'The GPU works but is no faster than the CPU: {} ms against {} ms.':
    'La GPU funciona, pero no es más rápida que la CPU: {0} ms frente a {1} ms.',
  'No usable GPU was found.': 'No se encontró ninguna GPU utilizable.',

  '{} is damaged, or only a link to the real file; download or copy it again.':
    '{0} está dañado, o solo es un enlace al archivo real; vuelve a descargarlo o copiarlo.',
  '{} has no {}; choose a folder that holds {} from {}.':
    'En {0} falta {1}; elige una carpeta que contenga {2} de {3}.',
  '{} gives no checksum for {}, so it cannot be verified; use another HF_ENDPOINT, or install the model from a folder.':
    {
      en: '{0} gives no checksum for {1}, so it cannot be verified; install the model from a folder.',
      es: '{0} no da la suma de comprobación de {1}, así que no se puede verificar; instala el modelo desde una carpeta.',
    },
  '{} does not have {}; check HF_ENDPOINT, or install the model from a folder.': {
    en: '{0} does not have {1}; install the model from a folder.',
    es: '{0} no tiene {1}; instala el modelo desde una carpeta.',
  },
  'A file from {} did not match its checksum and was discarded; try again, or check any proxy and HF_ENDPOINT.':
    {
      en: 'A file from {0} did not match its checksum and was discarded; try again, or check any proxy.',
      es: 'Un archivo de {0} no coincidía con su suma de comprobación y se descartó; reinténtalo, o revisa el proxy si usas uno.',
    },
  'The download from {} keeps breaking off; try again later.':
    'La descarga desde {0} se corta una y otra vez; reinténtalo más tarde.',
  '{} is not an http or https address; correct it or unset it.':
    '{0} no es una dirección http ni https; corrígela o quítala.',
  '{} is limiting downloads; try again later.':
    '{0} está limitando las descargas; reinténtalo más tarde.',
  '{} answered with error {}; try again later.':
    '{0} respondió con el error {1}; reinténtalo más tarde.',
  '{} refused the download with error {}; check any proxy and HF_ENDPOINT, or install the model from a folder.':
    {
      en: '{0} refused the download with error {1}; check any proxy, or install the model from a folder.',
      es: '{0} rechazó la descarga con el error {1}; revisa el proxy si usas uno, o instala el modelo desde una carpeta.',
    },
  '{} answered with a web page instead of the model, as a proxy or a Wi-Fi sign-in does; sign in, or check HTTPS_PROXY and HF_ENDPOINT.':
    {
      en: '{0} answered with a web page instead of the model, as a proxy or a Wi-Fi sign-in does; sign in and try again.',
      es: '{0} respondió con una página web en vez del modelo, como hacen los proxies y los portales wifi; inicia sesión y reinténtalo.',
    },
  'The certificate of {} is not trusted ({}); behind a company proxy, set NODE_EXTRA_CA_CERTS to its certificate file.':
    {
      en: 'The certificate of {0} is not trusted, as happens behind a company proxy; try another network, or install the model from a folder.',
      es: 'El certificado de {0} no es de confianza, como ocurre tras un proxy de empresa; prueba otra red, o instala el modelo desde una carpeta.',
    },
  'The connection to {} failed ({}); check the network, or set HTTPS_PROXY or HF_ENDPOINT.': {
    en: 'The connection to {0} failed; check the network and try again.',
    es: 'Falló la conexión con {0}; comprueba la red y reinténtalo.',
  },
  '{} could not be installed ({}); make room on the disk and try again.': {
    en: '{0} could not be installed; make room on the disk and try again.',
    es: 'No se pudo instalar {0}; libera espacio en el disco y reinténtalo.',
  },
  '{} could not be installed ({}); check that the folder can be used, or set INKED_MODELS to another.':
    {
      en: '{0} could not be installed; check that the models’ folder can be written to.',
      es: 'No se pudo instalar {0}; comprueba que se puede escribir en la carpeta de los modelos.',
    },
  '{} needs {} of disk space and {} is free; make room, or set INKED_MODELS to a folder on another disk.':
    {
      en: '{0} needs {1} of disk space and {2} is free; make room and try again.',
      es: '{0} necesita {1} de espacio en disco y hay {2} libres; libera espacio y reinténtalo.',
    },
};
