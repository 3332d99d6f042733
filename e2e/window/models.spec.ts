import { miniLmFiles, miniLmFolder } from '../../src-main/models/testing/minilm.ts';
import { sendFrom, standInHub } from '../../src-main/models/testing/stand-in-hub.ts';
import { expect, test } from '../support/fixture.ts';
import { peanutMemory, peanutQuestion } from '../support/sample-memories.ts';
import { answerFileDialogs, openWindow } from './support.ts';

const miniLm = (page) => page.getByRole('listitem', { name: 'MiniLM', exact: true });

test('a download pauses, cancels and resumes, and results are then marked as found by meaning', async ({
  inked,
}) => {
  const hub = await standInHub(await miniLmFiles());
  // The first half arrives, and then nothing more.
  hub.fault = ({ kind, start, bytes, response }) =>
    kind === 'send' &&
    Boolean(
      sendFrom(response, bytes, start).write(bytes.subarray(start, bytes.length / 2)) || true,
    );
  try {
    const memories = [peanutMemory, 'Plays the cello'];
    const { page, go, button, search, rows } = await openWindow(inked, memories, {
      env: { HF_ENDPOINT: hub.url },
    });
    await go('Models');
    const row = miniLm(page);
    await expect(row).toContainText(/RAM.*MB download.*English.*Apache/s);
    await button('Download', row).click();
    await button('Cancel', row).click();
    await button('Download', row).click();
    await expect(row).toContainText(/1\d MB of 2\d MB/);
    await button('Pause', row).click();
    await expect(row).toContainText('Paused');
    hub.fault = () => false;
    await button('Resume', row).click();
    await expect(row).toContainText('In use', { timeout: 90_000 });
    await expect(page.getByRole('main')).toContainText('Searching by meaning', { timeout: 90_000 });

    await go('Memories');
    await search.fill(peanutQuestion);
    await expect(rows.first()).toContainText(/peanuts.*meaning/s);
  } finally {
    hub.close();
  }
});

test('installs from a folder, shows and checks the device, and removes', async ({ inked }) => {
  const { app, page, go, button, dialog, toast, call } = await openWindow(inked, [
    'Plays the cello',
  ]);
  await answerFileDialogs(app, await miniLmFolder());
  await go('Models');
  const row = miniLm(page);
  await button('More', row).click();
  await page.getByRole('menuitem', { name: 'Install from a folder…' }).click();
  await page.getByRole('switch', { name: 'Always use the CPU' }).click();
  await button('Use', row).click({ timeout: 90_000 });
  await expect(page.getByRole('group', { name: 'Device in use' })).toContainText('CPU', {
    timeout: 90_000,
  });
  expect((await call('models.list')).forceCpu).toBe(true);
  await button('Check').click();
  await expect(page.getByRole('group', { name: /· CPU/ })).toContainText(/ms\s*Works/, {
    timeout: 90_000,
  });

  await button('More', row).click();
  await page.getByRole('menuitem', { name: 'Remove…' }).click();
  await button('Remove', dialog).click();
  await expect(toast(/2\d MB freed/)).toBeVisible();
  await expect(button('Download', row)).toBeVisible();
});
