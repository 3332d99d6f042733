// The names of a vault's files. The host lists a folder by them, without the code of a round.
import { createHash, randomBytes } from 'node:crypto';
import { shards } from '../memories/sharing/shards.ts';

export const vaultsFolder = 'Inked Sync';
export const vaultFile = 'vault.age';

/** The key alone finds its vault, and the name gives nothing of the key away. */
export function vaultFolder(key: string): string {
  const id = createHash('sha256').update(`vault of ${key}`).digest().toString('hex', 0, 8);
  return `${vaultsFolder}/${id}`;
}

export function newPackName(shard: number): string {
  return `${String(shard).padStart(2, '0')}-${randomBytes(16).toString('hex')}.age`;
}

/** A cloud drive's conflicted copy has more before the extension, and counts as a pack too. */
export function shardOfPack(name: string): number | undefined {
  return shards[Number(/^(\d\d)-[0-9a-f]{32}.*\.age$/.exec(name)?.[1])];
}
