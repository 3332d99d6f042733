/** Prints why a test was skipped, and fails the run when INKED_NO_SKIPS is set. */
export default class NoSkips {
  onTestCaseResult(test) {
    const { state, note } = test.result();
    if (state !== 'skipped') return;
    if (note) console.log(`Skipped "${test.fullName}": ${note}`);
    if (process.env.INKED_NO_SKIPS) process.exitCode = 1;
  }
}
