import { setFlagsFromString } from 'node:v8';

// A bridge keeps nothing between calls, so a larger young generation would only hold garbage.
// This must run before the SDK loads, which would grow it for good.
setFlagsFromString('--semi-space-growth-factor=1');
