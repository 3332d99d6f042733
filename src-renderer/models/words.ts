import { common, words } from '../lib/words.ts';

export const t = words({
  lead: [
    'With a model, “which snacks should I avoid?” finds “is allergic to peanuts”. Models run on this computer, and nothing is downloaded until you ask.',
    'Con un modelo, «¿qué aperitivos debo evitar?» encuentra «es alérgico al cacahuete». Los modelos se ejecutan en este equipo, y no se descarga nada hasta que lo pides.',
  ],
  text: ['Searching by words', 'Búsqueda por palabras'],
  downloading: ['Downloading a model', 'Descargando un modelo'],
  loading: ['Loading the model', 'Cargando el modelo'],
  ready: ['Searching by meaning', 'Búsqueda por significado'],
  failed: ['The model failed', 'El modelo falló'],
  indexing: [
    (n: number) => `Indexing ${common.memories(n)}`,
    (n: number) => `Indexando ${common.memories(n)}`,
  ],
  meanwhile: [
    'Search by words keeps working meanwhile.',
    'La búsqueda por palabras sigue funcionando mientras tanto.',
  ],
  staysInUse: [
    (name: string) => `Search by meaning keeps using ${name} meanwhile.`,
    (name: string) => `La búsqueda por significado sigue usando ${name} mientras tanto.`,
  ],
  otherLanguages: [
    'Some of your memories are not in English. Only a model of many languages finds them from a question in another language.',
    'Algunos de tus recuerdos no están en inglés. Solo un modelo de muchos idiomas los encuentra al preguntar en otro idioma.',
  ],
  resources: [
    (ram: string, disk: string) =>
      `This computer has ${ram} of RAM${disk && ` and ${disk} of free disk`}.`,
    (ram: string, disk: string) =>
      `Este equipo tiene ${ram} de RAM${disk && ` y ${disk} de disco libre`}.`,
  ],

  embedder: ['Search by meaning', 'Búsqueda por significado'],
  embedderHint: [
    'Choose one. The one in use serves until the next works; then your memories are indexed again, in the background.',
    'Elige uno. El que está en uso sigue hasta que el nuevo funciona; después, los recuerdos se indexan de nuevo en segundo plano.',
  ],
  reranker: ['Reranking', 'Reordenación'],
  rerankerHint: [
    'Optional, beside a model from above.',
    'Opcional, junto a un modelo de los de arriba.',
  ],
  recommended: ['Recommended', 'Recomendado'],
  inUse: ['In use', 'En uso'],
  installed: ['Installed', 'Instalado'],
  english: ['English', 'Inglés'],
  multilingual: ['Many languages', 'Muchos idiomas'],
  downloadSize: [(size: string) => `${size} download`, (size: string) => `Descarga de ${size}`],
  ram: [(size: string) => `${size} RAM`, (size: string) => `${size} de RAM`],
  fits: ['Fits', 'Cabe'],
  tight: ['Tight fit', 'Cabe justo'],
  'too-large': ['Too large', 'Demasiado grande'],
  fitFigures: [
    (needed: string, free: string) => `Needs ${needed} of RAM, and ${free} is available.`,
    (needed: string, free: string) => `Necesita ${needed} de RAM y hay ${free} disponibles.`,
  ],
  download: ['Download', 'Descargar'],
  use: ['Use', 'Usar'],
  turnOff: ['Turn off', 'Desactivar'],
  more: ['More', 'Más'],
  fromFolder: ['Install from a folder…', 'Instalar desde una carpeta…'],
  copying: ['Copying and checking the model…', 'Copiando y comprobando el modelo…'],
  copyFlag: [(flag: string) => `Copy ${flag}`, (flag: string) => `Copiar ${flag}`],
  remove: ['Remove', 'Eliminar'],
  removeTitle: [(name: string) => `Remove ${name}?`, (name: string) => `¿Eliminar ${name}?`],
  removeText: [
    (size: string) => `This frees ${size}. Your memories stay as they are.`,
    (size: string) => `Se liberan ${size}. Tus recuerdos no cambian.`,
  ],
  freed: [(size: string) => `${size} freed`, (size: string) => `${size} liberados`],
  overrideTitle: [
    (name: string) => `${name} may not fit`,
    (name: string) => `Puede que ${name} no quepa`,
  ],
  overrideText: [
    'It may slow this computer down or fail to load. Search by words keeps working either way.',
    'Puede ralentizar el equipo o no llegar a cargarse. La búsqueda por palabras funciona igualmente.',
  ],
  engineTitle: [
    (name: string) => `${name} needs one more part`,
    (name: string) => `${name} necesita un componente más`,
  ],
  repairTitle: [(name: string) => `Repair ${name}?`, (name: string) => `¿Reparar ${name}?`],
  engineMissing: [
    'This model runs on an engine that is not installed.',
    'Este modelo usa un motor que no está instalado.',
  ],
  engineBroken: ['The engine of this model does not start.', 'El motor de este modelo no arranca.'],
  engineText: [
    (size: string) => `Inked downloads it from npm, and it takes up to ${size} of disk.`,
    (size: string) => `Inked lo descarga de npm, y ocupa hasta ${size} de disco.`,
  ],
  thenModel: [
    (size: string) => `Then it downloads the model, ${size}.`,
    (size: string) => `Después descarga el modelo, de ${size}.`,
  ],
  tightText: ['Other programs may slow down.', 'Otros programas pueden ir más lentos.'],
  install: ['Install', 'Instalar'],
  installAnyway: ['Install anyway', 'Instalar de todos modos'],
  repair: ['Repair…', 'Reparar…'],
  setUp: ['Set up…', 'Preparar…'],
  override: ['Use it anyway', 'Usarlo de todos modos'],

  progress: [
    (done: string, total: string) => `${done} of ${total}`,
    (done: string, total: string) => `${done} de ${total}`,
  ],
  left: [(time: string) => `${time} left`, (time: string) => `quedan ${time}`],
  paused: ['Paused', 'En pausa'],
  engine: ['Installing the engine…', 'Instalando el motor…'],
  stalled: ['Stalled, still trying', 'Detenida, se sigue intentando'],
  verifying: ['Verifying…', 'Verificando…'],
  pause: ['Pause', 'Pausar'],
  resume: ['Resume', 'Reanudar'],

  device: ['Device', 'Dispositivo'],
  deviceInUse: ['Device in use', 'Dispositivo en uso'],
  noDevice: ['None: no model is loaded.', 'Ninguno: no hay ningún modelo cargado.'],
  forceCpu: ['Always use the CPU', 'Usar siempre la CPU'],
  forceCpuHint: [
    'Otherwise the GPU is used when it passes a self-check and is faster.',
    'Si no, se usa la GPU cuando supera una comprobación y es más rápida.',
  ],
  check: ['Check devices', 'Comprobar dispositivos'],
  checkHint: [
    'Tests and times the chosen models on each device.',
    'Prueba y cronometra los modelos elegidos en cada dispositivo.',
  ],
  checkVerb: ['Check', 'Comprobar'],
  checking: ['Checking…', 'Comprobando…'],
  works: ['Works', 'Funciona'],
  fails: ['Not usable', 'No utilizable'],
});

/** The catalogue speaks English. A model that is missing here keeps its own sentence. */
export const spanishPurposes: Record<string, string> = {
  minilm: 'Búsqueda por significado en inglés. Pequeño y rápido en cualquier equipo.',
  multilingual: 'Búsqueda por significado en muchos idiomas. Cabe en casi cualquier equipo.',
  '0.6b': 'Mejor búsqueda por significado, en muchos idiomas. Mejor con GPU o muchos núcleos.',
  '4b': 'Búsqueda por significado más fina. Sin GPU, cada búsqueda tarda segundos.',
  '8b': 'La búsqueda por significado más fina. Demasiado lento sin una GPU grande.',
  'reranker-minilm': 'Pone primero los mejores resultados, en inglés. Pequeño y rápido.',
  'reranker-0.6b': 'Pone primero los mejores resultados, en muchos idiomas. Mejor con GPU.',
  'reranker-4b': 'El orden de resultados más fino. Demasiado lento sin una GPU grande.',
};
