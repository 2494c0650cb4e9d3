/** Runs one job at a time: a new one cancels the one before, whose outcome is dropped. */
export class Latest {
  #controller = new AbortController();
  #onError;

  /** @param {(error: unknown) => void} onError */
  constructor(onError) {
    this.#onError = onError;
  }

  /** @param {(signal: AbortSignal) => Promise<void>} job */
  async run(job) {
    this.cancel();
    const { signal } = this.#controller;
    try {
      await job(signal);
    } catch (error) {
      if (!signal.aborted) this.#onError(error);
    }
  }

  cancel() {
    this.#controller.abort();
    this.#controller = new AbortController();
  }
}
