// A vault's files are gzipped JSON, encrypted with age.
import { gunzipSync, gzipSync } from 'node:zlib';
import { Decrypter, Encrypter, generateX25519Identity, identityToRecipient } from 'age-encryption';
import { InkedError } from '../../api/errors.ts';
import { newPackName, shardOfPack, vaultFile, vaultFolder, vaultsFolder } from '../layout.ts';
import type { Entry, Medium } from '../media/medium.ts';
import { SyncError } from '../problem.ts';

export const format = 1;

export type Opened = { content: object } | 'missing' | 'unreadable' | 'newer';

export interface Vault {
  /** For messages. */
  where: string;
  list(): Promise<Entry[]>;
  read(name: string): Promise<Opened>;
  /** Gives the file's size. */
  write(name: string, content: object): Promise<number>;
  delete(name: string): Promise<void>;
}

export const newer = (where: string): SyncError =>
  new SyncError('newer', `A newer Inked has written to ${where}; update Inked on this computer.`);

export async function vaultOf(medium: Medium, key: string, where: string): Promise<Vault> {
  const recipient = await identityToRecipient(key).catch(() => {
    throw new InkedError('invalid', 'That key has a typing mistake in it; copy it again.');
  });
  const [encrypter, decrypter] = [new Encrypter(), new Decrypter()];
  encrypter.addRecipient(recipient);
  decrypter.addIdentity(key);
  const folder = vaultFolder(key);
  return {
    where,
    list: () => medium.list(folder),
    async read(name) {
      const bytes = await medium.get(`${folder}/${name}`);
      if (!bytes) return 'missing';
      try {
        const json = gunzipSync(await decrypter.decrypt(bytes)).toString();
        const content = JSON.parse(json) as { format: number };
        return content.format > format ? 'newer' : { content };
      } catch {
        return 'unreadable';
      }
    },
    async write(name, content) {
      const bytes = await encrypter.encrypt(gzipSync(JSON.stringify({ format, ...content })));
      await medium.put(`${folder}/${name}`, bytes);
      return bytes.length;
    },
    delete: (name) => medium.delete(`${folder}/${name}`),
  };
}

async function countVaults(medium: Medium): Promise<number> {
  let count = 0;
  for (const { name } of await medium.list(vaultsFolder)) {
    const files = /^[0-9a-f]{16}$/.test(name) ? await medium.list(`${vaultsFolder}/${name}`) : [];
    count += Number(files.some((file) => file.name === vaultFile));
  }
  return count;
}

/** The packs may hold the only copy of a project that this computer does not receive. */
async function copyPacks(from: Vault, to: Vault): Promise<void> {
  for (const { name } of await from.list()) {
    const shard = shardOfPack(name);
    if (shard === undefined) continue;
    const found = await from.read(name);
    if (found === 'newer') throw newer(from.where);
    if (typeof found !== 'string') await to.write(newPackName(shard), found.content);
  }
}

export async function createVault(
  medium: Medium,
  where: string,
  oldKey?: string,
): Promise<{ key: string; others: number }> {
  const [key, others] = [await generateX25519Identity(), await countVaults(medium)];
  const vault = await vaultOf(medium, key, where);
  try {
    if (oldKey) await copyPacks(await vaultOf(medium, oldKey, where), vault);
  } catch (error) {
    await destroyVault(medium, vaultFolder(key));
    throw error;
  }
  await vault.write(vaultFile, {});
  return { key, others };
}

/** False if the vault is not there. The folder's name proves the key, so a damaged file passes. */
export async function isPresent(vault: Vault): Promise<boolean> {
  const found = await vault.read(vaultFile);
  if (found === 'newer') throw newer(vault.where);
  return found !== 'missing';
}

export async function checkKey(medium: Medium, key: string, where: string): Promise<void> {
  if (await isPresent(await vaultOf(medium, key, where))) return;
  if (await countVaults(medium)) {
    throw new InkedError(
      'invalid',
      `That is the wrong key for what is in ${where}; copy the key again from a computer that syncs there.`,
    );
  }
  throw new InkedError(
    'not-found',
    `No computer syncs through ${where} yet; pick the same place as on the first computer, and let its files arrive.`,
  );
}

/** The vault's own file goes first, which makes every other computer pause. */
export async function destroyVault(medium: Medium, folder: string): Promise<void> {
  await medium.delete(`${folder}/${vaultFile}`);
  for (const { name } of await medium.list(folder)) await medium.delete(`${folder}/${name}`);
}
