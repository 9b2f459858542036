/** A teacher's controls for the machine on their desk, whose reported pose is the ghost. */

import "./RealMachine.css";
import { signal } from "@preact/signals";
import type { DeviceMessage, Pairing } from "../api/generated/bridge";
import { request } from "../api/http";
import { Button } from "../design/controls";
import { t } from "../i18n";
import type { Workbench } from "../workbench";

/** A bridge reports at least once a second. */
const BRIDGE_GONE_MS = 4000;

function describe(device: DeviceMessage | null): string {
  if (!device) return t("No bridge is running.");
  if (device.state === "silent") return t("The bridge is running, but the device is silent.");
  return device.state === "ready" ? t("The device is ready.") : t("The device is moving.");
}

export function addRealMachine(bench: Workbench): void {
  const { challenge, context } = bench.setup;
  const isOpen = signal(false);
  const device = signal<DeviceMessage | null>(null);
  const pairing = signal<Pairing | null>(null);
  const problem = signal("");
  let sending: Promise<unknown> | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function call<T>(method: string, path: string, body?: unknown): Promise<T | null> {
    problem.value = "";
    try {
      return await request<T>(method, `bridge/${path}`, body);
    } catch (error) {
      problem.value = (error as Error).message;
      return null;
    }
  }

  function show(report: DeviceMessage | null): void {
    const pose = report?.pose && { ...bench.rig.initialPose(challenge), ...report.pose };
    const isNew = JSON.stringify(report?.pose) !== JSON.stringify(device.peek()?.pose);
    if (isNew) bench.scene.showGhost(pose ?? null);
    // Stop must be in sight whenever the machine moves.
    if (report?.state === "running") isOpen.value = true;
    device.value = report;
  }

  function send(): void {
    const { slug, version } = challenge;
    const [program, world] = [bench.workspace.read(), bench.run.world.peek()];
    const body = { challenge: slug, version, context, program, world };
    sending ??= call("POST", "run", body).finally(() => {
      sending = null;
    });
  }

  function stop(): void {
    void call("POST", "stop");
    // A run that is still being checked would start after this stop.
    void sending?.then(() => call("POST", "stop"));
  }

  async function toggle(): Promise<void> {
    isOpen.value = !isOpen.value;
    if (isOpen.value) pairing.value = await call<Pairing>("GET", "pairing");
  }

  function Panel() {
    if (!isOpen.value) return null;
    const canSend = device.value?.state === "ready";
    return (
      <section class="stack real-machine" aria-label={t("Real machine")}>
        <p class="notice warning">{t("For a mannequin, never a person.")}</p>
        <p role="status">
          <strong>{describe(device.value)}</strong> {problem.value || device.value?.note}
        </p>
        {(challenge.moreWorlds?.length || challenge.blocks.includes("sensors")) && (
          <p>
            {t("The device copies the moves of world {number}. It senses nothing on your desk.", {
              number: bench.run.world.value + 1,
            })}
          </p>
        )}
        {!device.value && pairing.value && (
          <label class="field">
            {t("Run this beside the device, with your own broker and profile:")}
            <textarea readOnly rows={3} onFocus={(event) => event.currentTarget.select()}>
              {`rigroom bridge --broker mqtt://BROKER --profile FILE --server ${pairing.value.server} --code ${pairing.value.code}`}
            </textarea>
          </label>
        )}
        <div class="row">
          <Button look="small primary" disabled={!canSend} onClick={send}>
            {t("Send to the device")}
          </Button>
          <Button look="small danger" onClick={stop}>
            {t("Halt it")}
          </Button>
        </div>
      </section>
    );
  }

  bench.slots.add("inspector", Panel);
  bench.slots.add("header", () => (
    <Button look="small" aria-pressed={isOpen.value} onClick={toggle}>
      {t("Real machine")}
    </Button>
  ));
  bench.onMessage<DeviceMessage>("device", (report) => {
    clearTimeout(timer);
    timer = setTimeout(() => show(null), BRIDGE_GONE_MS);
    show(report);
  });
  bench.onDispose(() => clearTimeout(timer));
}
