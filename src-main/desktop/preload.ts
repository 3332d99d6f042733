import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { WindowBridge } from '../api/desktop.ts';
import { channels } from './channels.ts';

const listeners = new Set<(event: string) => void>();
/** The tray may ask for a view before the page's own script has run. */
const early: string[] = [];

ipcRenderer.on(channels.event, (_, event: string) => {
  if (!listeners.size && event.startsWith('show:')) early.push(event);
  for (const listener of listeners) listener(event);
});

const bridge: WindowBridge = {
  call: (name, input) => ipcRenderer.invoke(channels.call, name, input),
  onEvent(listener) {
    listeners.add(listener);
    setTimeout(() => early.splice(0).forEach((event) => listeners.forEach((each) => each(event))));
    return () => void listeners.delete(listener);
  },
  pathOf: (file) => webUtils.getPathForFile(file as Parameters<typeof webUtils.getPathForFile>[0]),
};

contextBridge.exposeInMainWorld('inked', bridge);
