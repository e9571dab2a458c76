import { type Remote, wrap } from "comlink";

/** A worker whose calls fail, rather than wait for ever, if it cannot start. */
export class Thread<Api> {
  private readonly remote: Remote<Api>;
  private readonly waiting = new Set<(error: Error) => void>();
  private failure: Error | undefined;

  constructor(private readonly worker: Worker) {
    this.remote = wrap<Api>(worker);
    worker.addEventListener("error", () => {
      this.failure = new Error("a part of the page could not be loaded");
      for (const reject of this.waiting) reject(this.failure);
    });
  }

  call<T>(request: (api: Remote<Api>) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.failure) throw this.failure;
      this.waiting.add(reject);
      void request(this.remote)
        .then(resolve, reject)
        .finally(() => this.waiting.delete(reject));
    });
  }

  /** Calls that are under way never return. */
  stop(): void {
    this.worker.terminate();
  }
}
