import type { ClientRow } from '../../src-main/api/clients.ts';

export const isHere = (client: ClientRow): boolean =>
  client.detected || client.configured !== 'no' || client.lastSeen !== null;
