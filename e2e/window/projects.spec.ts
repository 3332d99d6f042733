import { expect, test } from '../support/fixture.ts';
import { openWindow } from './support.ts';

const some = [
  ['Deploys on Tuesdays', { project: 'heron', tags: ['ops'] }],
  ['Sees a therapist', { project: 'private', tags: ['operations'] }],
];

test('projects and tags are renamed and merged, and a merge names who will see more', async ({
  inked,
}) => {
  const { page, go, call, button, dialog, toast, errors } = await openWindow(inked, some);
  const cursor = await inked.client({ name: 'cursor-vscode' });
  await call('clients.permit', { id: 'cursor', access: 'read-write', projects: ['heron'] });
  await go('Projects and tags');
  const item = (name) => page.getByRole('listitem', { name, exact: true });

  await button('Rename…', item('heron')).click();
  await page.keyboard.type('Heron');
  await page.keyboard.press('Enter');
  await expect(item('Heron')).toBeVisible();

  await button('Rename…', item('private')).click();
  await page.keyboard.type('heron');
  await expect(dialog).toContainText('Cursor will see memories that are now hidden');
  expect(await cursor.read('ALL')).not.toContain('therapist');
  await button('Merge', dialog).click();
  await expect(item('Heron')).toContainText('2 memories');
  expect(await cursor.read('ALL')).toContain('therapist');
  await button('Undo', toast('Merged into Heron')).click();
  await expect(item('private')).toContainText('1 memory');
  expect(await cursor.read('ALL')).not.toContain('therapist');

  await button('Merge into…', item('operations')).click();
  await dialog.getByRole('option', { name: 'ops' }).click();
  await button('Merge', dialog).click();
  await expect(item('ops')).toContainText('2 memories');
  await go('Activity');
  await expect(page.getByRole('listitem').first()).toContainText(/renamed\s*#operations → #ops/);
  expect(errors).toEqual([]);
});

test('a client’s folder is bound to any project, and that can be undone', async ({ inked }) => {
  const { page, go, call, button, dialog, toast } = await openWindow(inked, some);
  const folder = { path: '/code/backend', isRepository: true };
  const briefing = () => call('tools.read', { arguments: { search: 'ALL', brief: true }, folder });
  expect(await briefing()).not.toContain('is project heron');
  await go('Projects and tags');
  const row = page.getByRole('listitem', { name: folder.path });
  await row.getByRole('button', { name: 'Project' }).click();
  await dialog.getByRole('option', { name: 'heron' }).click();
  await expect(row).toContainText('Chosen by you');
  expect(await briefing()).toContain('is project heron');
  await button('Undo', toast('project is changed')).click();
  await expect(row).toContainText('Follows the folder’s name');
});
