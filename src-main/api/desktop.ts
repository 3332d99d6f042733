import * as v from 'valibot';
import type { Outcome } from './errors.ts';
import { allWith, nothing, returns, type Traits } from './operation.ts';

/** An open dialog must not hold up quitting. */
const appOnly: Partial<Traits> = { callers: ['app'], onQuit: 'abandon' };

/** A dialog answers null when it is cancelled. */
export const desktopOperations = allWith(appOnly, {
  'desktop.info': returns<{
    platform: string;
    /** The setting, with `system` resolved. */
    language: 'en' | 'es';
    /** False when the system or another program refused the shortcut. */
    shortcutWorks: boolean;
    /** False when starting at login could not be set up. */
    loginWorks: boolean;
  }>().given(nothing),
  'desktop.chooseOpen': returns<string | null>().given(
    v.object({ kind: v.picklist(['file', 'folder']) }),
  ),
  'desktop.chooseSave': returns<string | null>().given(v.object({ name: v.string() })),
  'desktop.copy': returns<null>().given(v.object({ text: v.string() })),
  /** Opens an http, https or mailto link outside the app. */
  'desktop.openLink': returns<null>().given(v.object({ url: v.string() })),
  'desktop.showDataFolder': returns<null>().given(nothing),
  /** Writes the launcher again, lifts macOS's quarantine, and fails if clients still cannot start it. */
  'desktop.repairLauncher': returns<null>().given(nothing),
  'desktop.quit': returns<null>().given(nothing),
});

/** What the preload script puts on `window.inked`. */
export interface WindowBridge {
  call(name: string, input: unknown): Promise<Outcome>;
  /** Returns the function that stops listening. */
  onEvent(listener: (event: string) => void): () => void;
  /** The path of a dropped file. */
  pathOf(file: object): string;
}
