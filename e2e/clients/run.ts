// Installs the real clients, then tests them against a mock of their models.
import { requireTools, runIsolated } from '../support/isolated.ts';
import { installClients } from './install.ts';

requireTools('tmux', 'git');
installClients();
runIsolated('e2e/clients');
