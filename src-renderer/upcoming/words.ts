import { words } from '../lib/words.ts';

export const t = words({
  lead: [
    'What lies ahead, by each memory’s date or by a date in its text.',
    'Lo que viene, según la fecha de cada recuerdo o una fecha en su texto.',
  ],
  none: ['Nothing is coming up', 'No hay nada previsto'],
  noneText: [
    'Tell an assistant about an appointment or a trip, or give a memory a date, and it appears here.',
    'Cuéntale a un asistente una cita o un viaje, o ponle fecha a un recuerdo, y aparecerá aquí.',
  ],
  anyDay: ['No day set', 'Sin día fijo'],
});
