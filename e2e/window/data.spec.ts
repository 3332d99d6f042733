import { closeSync, openSync, readFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/fixture.ts';
import { answerFileDialogs, openWindow, writeInHome } from './support.ts';

test('imports a chosen file after a preview, asks about its dates, and undoes it', async ({
  inked,
}) => {
  const { app, go, button, dialog, toast, claude } = await openWindow(inked, ['Keeps bees']);
  const csv = 'content,date\nPlays the cello,01/02/2025\nKeeps bees,03/04/2025\n';
  await answerFileDialogs(app, writeInHome(inked, 'notes.csv', csv));
  await go('Import and export');
  await button('Choose a file…').click();
  await expect(dialog).toContainText('ambiguous');
  await expect(dialog).not.toContainText('--date-order');
  await button('The day').click();
  await expect(dialog).toContainText(/1\s*New\s*1\s*Already here\s*0\s*Skipped/);
  expect((await inked.status()).memories).toBe(1);

  await button('Import 1 memory').click();
  await toast('1 memory imported').waitFor();
  await button('Undo').click();
  await toast('Undone').waitFor();
  expect(await claude.read('ALL')).not.toContain('cello');
});

test('imports what is dropped or pasted, and exports it', async ({ inked }) => {
  const { app, page, go, list, rows, button, dialog, toast } = await openWindow(inked, [
    'Keeps bees',
  ]);
  const files = [
    writeInHome(
      inked,
      'notes.jsonl',
      '{"content":"Plays the cello"}\n{"content":"Tor\n{"content":"Likes tea"}\n',
    ),
  ];
  const devtools = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await devtools.send('Input.dispatchDragEvent', {
      type,
      x: 400,
      y: 400,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  }
  await dialog.getByRole('button', { name: '1 Skipped' }).click();
  await expect(dialog.getByRole('list')).toContainText('line 2');
  await button('Import 2 memories').click();
  await expect(rows).toHaveCount(3);

  await app.evaluate(({ clipboard }) => clipboard.writeText('- Rides a bike\n- Speaks Welsh'));
  await list.press('ControlOrMeta+V');
  await button('Import 2 memories').click();
  await expect(rows).toHaveCount(5);

  await go('Import and export');
  await button('Paste text…').click();
  await dialog.getByRole('textbox').fill('Owns a canoe');
  await button('Preview').click();
  await button('Import 1 memory').click();

  const path = join(inked.home, 'out.json');
  await answerFileDialogs(app, path);
  await button('Export…', page.getByRole('group', { name: 'Everything (JSON)' })).click();
  await toast('6 memories exported').waitFor();
  expect(JSON.parse(readFileSync(path, 'utf8')).memories).toHaveLength(6);
});

test('backs up, checks the store, and restores', async ({ inked }) => {
  const { page, go, button, dialog, claude, rows } = await openWindow(inked, ['Keeps bees']);
  await go('Backups');
  await button('Back up now').click();
  const backup = page.getByRole('group').filter({ hasText: 'Made by you · 1 memory' });
  await backup.waitFor();
  await button('Check').click();
  await expect(page.getByText('No damage found.')).toBeVisible();

  await claude.save('Plays the cello');
  await button('Restore…', backup).click();
  await button('Restore', dialog).click();
  await go('Memories');
  await expect(rows).toHaveText([/Keeps bees/]);
});

test('offers recovery when the store is damaged', async ({ inked }) => {
  await inked.run(['write', 'Keeps bees']);
  await inked.run(['backup']);
  await inked.run(['stop']);
  const store = openSync(join(inked.data, 'inked.db'), 'r+');
  writeSync(store, Buffer.alloc(8192, 7), 0, 8192, 0);
  closeSync(store);

  const { page } = await inked.launch();
  await expect(page.getByRole('alert')).toContainText('The memory store was damaged', {
    timeout: 90_000,
  });
  await expect(page.getByRole('group', { name: 'Last good backup' })).toContainText('1 memory');
  await page.getByRole('button', { name: 'Recover my memories' }).click();
  await expect(page.getByRole('option')).toHaveText([/Keeps bees/], { timeout: 90_000 });
});
