import { resolve } from 'node:path';
import type { NetworkSettings } from '../api/models.ts';

/**
 * The settings in a process's environment that a download needs. A command or a bridge sends its
 * own along, because the host may have been started by another, with none.
 */
export function networkSettings(env: NodeJS.ProcessEnv = process.env): NetworkSettings {
  const get = (name: string): string | undefined =>
    env[name.toLowerCase()]?.trim() || env[name]?.trim() || undefined;
  const certificates = get('NODE_EXTRA_CA_CERTS') ?? get('SSL_CERT_FILE');
  const settings = {
    endpoint: get('HF_ENDPOINT'),
    httpProxy: get('HTTP_PROXY') ?? get('ALL_PROXY'),
    httpsProxy: get('HTTPS_PROXY') ?? get('ALL_PROXY'),
    noProxy: get('NO_PROXY'),
    certificates: certificates && resolve(certificates),
  };
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value));
}
