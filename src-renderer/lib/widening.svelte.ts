interface Question {
  /** The clients that would see more. */
  gaining: string[];
  answer(agreed: boolean): void;
}

let question = $state.raw<Question | null>(null);

export const wideningQuestion = (): Question | null => question;

/** Whether the user agrees that these clients see more. */
export function askToWiden(gaining: string[]): Promise<boolean> {
  question?.answer(false);
  return new Promise((resolve) => {
    const asked: Question = {
      gaining,
      answer(agreed) {
        if (question === asked) question = null;
        resolve(agreed);
      },
    };
    question = asked;
  });
}
