import { useRef } from "preact/hooks";
import { useFailure } from "../../api/use-failure";

/**
 * Runs actions, and holds the message of one that failed. An action is dropped while another of
 * its kind runs, which is a double click; other kinds never wait for a slow network.
 */
export function useAttempt() {
  const [failure, setFailure] = useFailure();
  const running = useRef(new Set<string>()).current;
  const attempt = async (action: () => Promise<void>, kind = ""): Promise<void> => {
    if (running.has(kind)) return;
    running.add(kind);
    setFailure(null);
    try {
      await action();
    } catch (error) {
      setFailure(error);
    } finally {
      running.delete(kind);
    }
  };
  return { failure, attempt };
}
