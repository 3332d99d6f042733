// The one place that says what a page may load and do.
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { app, protocol, session, type WebPreferences } from 'electron';
import { programFile } from '../platform/program.ts';

/** `npm run dev` serves the page itself, so that it reloads. */
const devServer = app.isPackaged ? undefined : process.env.INKED_DEV_SERVER;
const origin = devServer ?? 'inked://app';
export const pageUrl = `${origin}/index.html`;

/** With no `persist:`, nothing that the page shows is ever cached on disk. */
const partition = 'inked';

const policy = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const mediaTypes: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

export const webPreferences: WebPreferences = {
  preload: programFile('preload.cjs'),
  partition,
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  // The spell checker downloads dictionaries.
  spellcheck: false,
};

export const isOwnPage = (url: string): boolean => url.startsWith(`${origin}/`);

async function serve(request: Request): Promise<Response> {
  const { pathname } = new URL(request.url);
  const type = mediaTypes[extname(pathname)];
  const isBuiltFile = isOwnPage(request.url) && /^(\/\w[\w.-]*)+$/.test(pathname);
  const body =
    type &&
    isBuiltFile &&
    (await readFile(join(programFile('renderer'), pathname)).catch(() => null));
  if (!body) return new Response(null, { status: 404 });
  return new Response(body, {
    headers: { 'content-type': type, 'content-security-policy': policy },
  });
}

/** Must run before the app is ready. */
export function restrictPages(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'inked', privileges: { standard: true, secure: true } },
  ]);
  app.on('session-created', (created) => {
    created.setSpellCheckerEnabled(false);
    created.setSpellCheckerLanguages([]);
  });
  app.on('web-contents-created', (_, contents) => {
    contents.on('will-frame-navigate', (event) => {
      const reloads = devServer !== undefined && event.url === contents.getURL();
      if (!reloads) event.preventDefault();
    });
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
}

let serving = false;

/** Waits for the first window, because a session costs memory that the tray alone does not need. */
export function servePages(): void {
  if (serving) return;
  serving = true;
  const pages = session.fromPartition(partition);
  pages.protocol.handle('inked', serve);
  pages.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  pages.setPermissionCheckHandler(() => false);
  pages.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: !isOwnPage(url.replace(/^ws:/, 'http:')) && !url.startsWith('devtools:') }),
  );
}
