import type { Result } from '../../src-main/api/operations.ts';
import { call, onEvent } from './host.ts';

let info = $state.raw<Result<'desktop.info'>>({
  platform: '',
  language: 'en',
  shortcutWorks: true,
  loginWorks: true,
});

export const system = (): typeof info => info;

/** The system's own region where it speaks our language, so that dates look as they do elsewhere. */
export const locale = (): string =>
  navigator.languages.find((tag) => tag.startsWith(info.language)) ?? info.language;

async function refresh(): Promise<void> {
  info = await call('desktop.info', {});
  document.documentElement.lang = info.language;
}

export function loadSystem(): Promise<void> {
  onEvent((event) => event === 'settings' && refresh());
  // The user may be coming back from allowing the login item in the system's settings.
  addEventListener('focus', () => void refresh().catch(() => {}));
  return refresh();
}
