/** Prints why a test was skipped, and fails the run when INKED_NO_SKIPS is set. */
export default class NoSkips {
  skipped = 0;

  onTestEnd(test, result) {
    if (result.status !== 'skipped') return;
    this.skipped++;
    const reason = test.annotations.find((note) => note.type === 'skip')?.description;
    console.log(`Skipped "${test.title}": ${reason ?? 'an earlier test failed'}`);
  }

  onEnd() {
    return this.skipped && process.env.INKED_NO_SKIPS ? { status: 'failed' } : undefined;
  }
}
