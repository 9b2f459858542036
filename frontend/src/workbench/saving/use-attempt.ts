import { useSignal } from "@preact/signals";
import { useFailure } from "../../api/use-failure";

/** Runs one action at a time, and holds the message of one that failed. */
export function useAttempt() {
  const [failure, setFailure] = useFailure();
  const isBusy = useSignal(false);
  const attempt = async (action: () => Promise<void>): Promise<void> => {
    if (isBusy.peek()) return;
    isBusy.value = true;
    setFailure(null);
    try {
      await action();
    } catch (error) {
      setFailure(error);
    } finally {
      isBusy.value = false;
    }
  };
  return { failure, attempt };
}
