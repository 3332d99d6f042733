import { setFlagsFromString } from 'node:v8';

// A bridge keeps nothing between calls, so a larger young generation would only hold garbage.
// This must run before the SDK loads, which would grow it for good.
setFlagsFromString('--semi-space-growth-factor=1');

// This gives back what loading took. Set any earlier, it would slow the handshake by an eighth.
setTimeout(() => setFlagsFromString('--optimize-for-size'), 1000).unref();
