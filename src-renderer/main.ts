import '@fontsource-variable/inter/opsz.css';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/surfaces.css';
import { mount } from 'svelte';
import { shieldDoubleClicks } from './lib/clicks.ts';
import { saveDraftsOnClose } from './lib/closing.ts';
import { keepFocus } from './lib/focus.ts';
import { shieldComposition } from './lib/keys.ts';
import { followTray } from './lib/navigation.svelte.ts';
import { loadSystem } from './lib/system.svelte.ts';

const page =
  location.hash === '#quick-add'
    ? import('./compose/QuickAdd.svelte')
    : import('./shell/App.svelte');

shieldComposition();
shieldDoubleClicks();
keepFocus();
saveDraftsOnClose();
followTray();
// The language is known before the first paint, so that no English flashes by.
Promise.all([page, loadSystem()]).then(([root]) => mount(root.default, { target: document.body }));
