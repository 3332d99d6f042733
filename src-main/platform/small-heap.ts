import { setFlagsFromString } from 'node:v8';

// Bridge and host keep little between calls, so a larger young generation would only hold garbage.
// This must run before other code loads, which would grow it for good.
setFlagsFromString('--semi-space-growth-factor=1');

// This gives back what loading took, and keeps V8 from growing the heap on a busy computer. Set
// any earlier, it would slow the start by an eighth.
setTimeout(() => setFlagsFromString('--optimize-for-size'), 1000).unref();
