// Installs Syncthing and rclone, then tests sync over them.
import { requireTools, runIsolated } from '../support/isolated.ts';
import { installServers } from './servers.ts';

requireTools('micromamba');
installServers();
runIsolated('e2e/sync');
