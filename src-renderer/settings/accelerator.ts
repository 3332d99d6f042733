type Keys = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

/** Electron's name for what was pressed. Null until it has a key and more than Shift. */
export function acceleratorOf(event: Keys, mac: boolean): string | null {
  const key = /^[a-z]$/i.test(event.key)
    ? event.key.toUpperCase()
    : /^(?:Key|Digit|Arrow)?([A-Z\d]|F\d+|Space|Up|Down|Left|Right)$/.exec(event.code)?.[1];
  const held = [
    event.ctrlKey && 'Control',
    event.metaKey && (mac ? 'Command' : 'Super'),
    event.altKey && 'Alt',
  ].filter(Boolean);
  return key && held.length ? [...held, ...(event.shiftKey ? ['Shift'] : []), key].join('+') : null;
}
