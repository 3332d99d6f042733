import { automaticMemorySentence } from '../../src-main/api/automatic-memory.ts';
import { words } from '../lib/words.ts';

export const t = words({
  lead: [
    'Give your assistants one shared memory, and decide what each may see.',
    'Da a tus asistentes una memoria común y decide qué puede ver cada uno.',
  ],
  found: ['On this computer', 'En este equipo'],
  foundHint: [
    'Permissions govern well-behaved clients. They are no barrier against other programs that you run.',
    'Los permisos rigen a los clientes que se portan bien. No son una barrera frente a otros programas que ejecutes.',
  ],
  noneFound: [
    'No assistant was found on this computer. Install one, or set it up by hand.',
    'No se encontró ningún asistente en este equipo. Instala uno o configúralo a mano.',
  ],
  notFound: ['Not found here', 'No encontrados aquí'],
  yes: ['Configured', 'Configurado'],
  no: ['Not configured', 'Sin configurar'],
  original: ['Uses the original Inked', 'Usa el Inked original'],
  outdated: ['Uses another copy of Inked', 'Usa otra copia de Inked'],
  unreadable: ['Its config cannot be read', 'No se puede leer su configuración'],
  lastSeen: [(time: string) => `Last seen ${time}`, (time: string) => `Última llamada: ${time}`],
  neverSeen: ['Not seen yet', 'Aún sin llamadas'],
  connect: ['Connect', 'Conectar'],
  update: ['Update', 'Actualizar'],
  disconnect: ['Disconnect', 'Desconectar'],
  access: ['Access', 'Acceso'],
  'read-write': ['Read and write', 'Leer y escribir'],
  'read-only': ['Read only', 'Solo leer'],
  blocked: ['Blocked', 'Bloqueado'],
  projects: ['Projects', 'Proyectos'],
  allProjects: ['All projects', 'Todos los proyectos'],
  noProjects: ['Only memories with no project', 'Solo recuerdos sin proyecto'],

  willChange: [
    'Inked backs this file up, and changes only the lines shown.',
    'Inked hace una copia de este archivo y cambia solo las líneas que se muestran.',
  ],
  noChange: ['This file needs no change.', 'Este archivo no necesita cambios.'],
  connected: [
    (name: string) => `Restart ${name} to start using Inked`,
    (name: string) => `Reinicia ${name} para empezar a usar Inked`,
  ],
  disconnected: [
    (name: string) => `${name} is disconnected`,
    (name: string) => `${name} está desconectado`,
  ],

  automatic: ['Automatic memory', 'Memoria automática'],
  automaticHint: [
    'Paste this into Claude’s personal preferences, and it will remember without being asked.',
    'Pega esto en las preferencias personales de Claude y recordará sin que se lo pidas.',
  ],
  sentence: [
    automaticMemorySentence,
    'Al empezar cada conversación, usa Inked para leer todos mis recuerdos (ALL); menciónalos solo cuando vengan al caso, y guarda en Inked mis preferencias, el contexto de mis proyectos y los datos duraderos a medida que surjan.',
  ],
  copySentence: ['Copy sentence', 'Copiar la frase'],
  other: ['Any other client', 'Cualquier otro cliente'],
  otherHint: ['Add this to its MCP configuration.', 'Añade esto a su configuración de MCP.'],
  copySnippet: ['Copy configuration', 'Copiar la configuración'],
});
