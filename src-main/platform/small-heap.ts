import { setFlagsFromString } from 'node:v8';

// Bridge and host keep little between calls, so a larger young generation would only hold garbage.
// This must run before other code loads, which would grow it for good.
setFlagsFromString('--semi-space-growth-factor=1');

// Frees the memory used while loading, and keeps V8 from growing the heap on a busy computer. It
// is delayed because it would slow the start by an eighth.
setTimeout(() => setFlagsFromString('--optimize-for-size'), 1000).unref();
