/** The only two ways between the window and the main process. */
export const channels = { call: 'inked:call', event: 'inked:event' } as const;
