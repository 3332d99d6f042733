import { join } from 'node:path';
import { settingsSchema, type Settings, type settingsOperations } from '../api/settings.ts';
import type { Environment, Feature } from './environment.ts';
import { jsonFile } from './json-file.ts';

export function createSettings(
  env: Environment,
): Feature<typeof settingsOperations> & { get(): Settings } {
  const file = jsonFile(join(env.paths.home, 'settings.json'), settingsSchema);
  return {
    get: file.get,
    handlers: {
      'settings.get': file.get,
      'settings.set'(changes) {
        const given = Object.entries(changes).filter(([, value]) => value !== undefined);
        file.set({ ...file.get(), ...Object.fromEntries(given) });
        env.emit('settings');
        env.emit('status');
        return file.get();
      },
    },
  };
}
