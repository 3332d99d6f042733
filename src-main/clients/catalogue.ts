import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { InkedError } from '../api/errors.ts';

export interface System {
  platform: NodeJS.Platform;
  home: string;
  env: NodeJS.ProcessEnv;
}

export interface ConfigPlace {
  path: string;
  /** A folder that the client makes when it is installed or first run. */
  marker: string;
}

export interface KnownClient {
  id: string;
  name: string;
  /** Further names that `inked connect` takes. */
  aliases?: string[];
  /** Matches the `clientInfo.name` of its handshake. */
  handshake: RegExp;
  /** `json` takes neither comments nor trailing commas. */
  format: 'json' | 'jsonc' | 'toml';
  serversKey: string;
  /** Its entries need `"type": "stdio"`. */
  typed?: boolean;
  /** Holds a table for each folder, whose own servers hide those of the same name. */
  foldersKey?: string;
  /** The first that is in use counts. With none in use, the last. */
  places(system: System): [...ConfigPlace[], ConfigPlace];
}

export function thisSystem(): System {
  return { platform: process.platform, home: homedir(), env: process.env };
}

const inFolder = (marker: string, ...file: string[]): ConfigPlace => ({
  path: join(marker, ...file),
  marker,
});

function configFolder({ platform, home, env }: System): string {
  if (platform === 'win32') return env.APPDATA || join(home, 'AppData', 'Roaming');
  return env.XDG_CONFIG_HOME || join(home, '.config');
}

function desktopAppFolder(system: System, app: string): string {
  return system.platform === 'darwin'
    ? join(system.home, 'Library', 'Application Support', app)
    : join(configFolder(system), app);
}

export const knownClients: KnownClient[] = [
  {
    id: 'claude-desktop',
    name: 'Claude Desktop',
    aliases: ['claude'],
    handshake: /^(claude-ai|claude-desktop|local-agent-mode)\b/i,
    format: 'json',
    serversKey: 'mcpServers',
    places(system) {
      const file = 'claude_desktop_config.json';
      const usual = inFolder(desktopAppFolder(system, 'Claude'), file);
      if (system.platform !== 'win32') return [usual];
      const local = system.env.LOCALAPPDATA || join(system.home, 'AppData', 'Local');
      const msix = join(local, 'Packages', 'Claude_pzs8sxrjxfjjc');
      return [inFolder(msix, 'LocalCache', 'Roaming', 'Claude', file), usual];
    },
  },
  {
    id: 'claude-code',
    name: 'Claude Code',
    handshake: /^claude-code\b/i,
    format: 'json',
    serversKey: 'mcpServers',
    typed: true,
    foldersKey: 'projects',
    places: ({ home, env }) => [
      env.CLAUDE_CONFIG_DIR
        ? inFolder(env.CLAUDE_CONFIG_DIR, '.claude.json')
        : { path: join(home, '.claude.json'), marker: join(home, '.claude') },
    ],
  },
  {
    id: 'cursor',
    name: 'Cursor',
    handshake: /^cursor(-vscode\b|$)/i,
    format: 'jsonc',
    serversKey: 'mcpServers',
    places: ({ home }) => [inFolder(join(home, '.cursor'), 'mcp.json')],
  },
  {
    id: 'vscode',
    name: 'VS Code',
    aliases: ['code', 'visual-studio-code'],
    handshake: /^visual[ -]studio[ -]code\b/i,
    format: 'jsonc',
    serversKey: 'servers',
    typed: true,
    places: (system) => [inFolder(desktopAppFolder(system, 'Code'), 'User', 'mcp.json')],
  },
  {
    id: 'windsurf',
    name: 'Windsurf / Devin Desktop',
    aliases: ['devin', 'devin-desktop'],
    handshake: /^(windsurf|devin)\b/i,
    format: 'jsonc',
    serversKey: 'mcpServers',
    places: (system) => [
      inFolder(join(configFolder(system), 'devin'), 'mcp_config.json'),
      inFolder(join(system.home, '.codeium', 'windsurf'), 'mcp_config.json'),
    ],
  },
  {
    id: 'codex',
    name: 'Codex',
    aliases: ['codex-cli'],
    handshake: /^codex(-mcp-client\b|$)/i,
    format: 'toml',
    serversKey: 'mcp_servers',
    places: ({ home, env }) => [inFolder(env.CODEX_HOME || join(home, '.codex'), 'config.toml')],
  },
  {
    id: 'gemini',
    name: 'Gemini CLI',
    aliases: ['gemini-cli'],
    handshake: /^gemini-cli\b/i,
    format: 'jsonc',
    serversKey: 'mcpServers',
    places: ({ home, env }) => [
      inFolder(join(env.GEMINI_CLI_HOME || home, '.gemini'), 'settings.json'),
    ],
  },
];

/** Takes a client's id or name, in any case and with any spacing. */
export function clientNamed(name: string): KnownClient {
  const squash = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, '');
  const client = knownClients.find((known) =>
    [known.id, known.name, ...(known.aliases ?? [])].map(squash).includes(squash(name)),
  );
  if (client) return client;
  throw new InkedError(
    'not-found',
    `Inked does not know the config of "${name}"; name one of ${knownClients.map(({ id }) => id).join(', ')}, or run "inked connect" for a snippet to paste.`,
  );
}

export function locate(client: KnownClient, system: System): { path: string; detected: boolean } {
  const places = client.places(system);
  const used = places.find(({ path, marker }) => existsSync(marker) || existsSync(path));
  return { path: (used ?? (places.at(-1) as ConfigPlace)).path, detected: used !== undefined };
}
