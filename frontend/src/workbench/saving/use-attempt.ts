import { useSignal } from "@preact/signals";

/** Runs one action at a time, and holds the message of one that failed. */
export function useAttempt() {
  const failure = useSignal("");
  const isBusy = useSignal(false);
  const attempt = async (action: () => Promise<void>): Promise<void> => {
    if (isBusy.peek()) return;
    isBusy.value = true;
    failure.value = "";
    try {
      await action();
    } catch (error) {
      failure.value = error instanceof Error ? error.message : String(error);
    } finally {
      isBusy.value = false;
    }
  };
  return { failure, attempt };
}
