/** Runs the user's actions one after another, and reports those that fail. */
import { signal } from "@preact/signals";
import { reason } from "../api";

export const problem = signal<string>();
/** Actions that are running or waiting. */
export const pending = signal(0);

export function report(failure: string, error: unknown): void {
  problem.value = `${failure}: ${reason(error).replace(/\.$/, "")}.`;
}

let queue = Promise.resolve();

/** Each action starts from the last one's result. `failure` opens the message, as in "Could not split". */
export function run(failure: string, action: () => unknown): void {
  pending.value++;
  problem.value = undefined;
  queue = queue.then(async () => {
    try {
      await action();
    } catch (error) {
      report(failure, error);
    } finally {
      pending.value--;
    }
  });
}
