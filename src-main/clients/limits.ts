import type { Environment } from '../platform/environment.ts';
import { knownClients } from './catalogue.ts';
import type { Clients } from './clients.ts';
import { openPermissions } from './permissions.ts';

/** The clients that are limited to some projects, for renaming a project. */
export interface Limits {
  limited(): { id: string; name: string; projects: string[] }[];
  limit(id: string, projects: string[]): void;
}

export function limitsOf(env: Environment, clients: Clients): Limits {
  return {
    limited() {
      const permissions = openPermissions(env);
      return permissions.ids().flatMap((id) => {
        const { projects } = permissions.of(id);
        const name =
          knownClients.find((known) => known.id === id)?.name ?? id.replace(/^other:/, '');
        return projects ? { id, name, projects } : [];
      });
    },
    limit(id, projects) {
      const permission = { ...openPermissions(env).of(id), id, projects };
      void clients.handlers['clients.permit'](permission, { kind: 'app', name: 'app' });
    },
  };
}
