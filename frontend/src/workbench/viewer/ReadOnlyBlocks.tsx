import { useComputed } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Program, PublicChallenge } from "../../api/types";
import { kindsOf } from "../../editor/sensors";
import { t } from "../../i18n";
import type { Rig } from "../../rigs/rig";
import type { Player } from "../playback/player";

interface Props {
  rig: Rig;
  challenge: PublicChallenge;
  program: Program;
  player: Player;
}

/** Blockly is large, so it is fetched only when blocks are shown. */
export function ReadOnlyBlocks({ rig, challenge, program, player }: Props) {
  const host = useRef<HTMLDivElement>(null);
  const blockId = useComputed(() => player.moment.value.sourceBlockId);
  useEffect(() => {
    let isGone = false;
    const cleanUps: (() => void)[] = [];
    import("../../editor")
      .then(({ createEditor }) => {
        if (isGone || !host.current) return;
        const editor = createEditor(host.current, {
          kinds: kindsOf(rig, challenge),
          allowed: challenge.blocks,
          readOnly: true,
          onChange: () => {},
          onSelect: () => {},
        });
        cleanUps.push(() => editor.dispose());
        editor.loadProgram(program);
        cleanUps.unshift(blockId.subscribe((id) => editor.highlight(id)));
      })
      .catch(() => host.current?.append(t("The blocks could not be shown.")));
    return () => {
      isGone = true;
      for (const cleanUp of cleanUps) cleanUp();
    };
  }, [rig, challenge, program, blockId]);
  return <div ref={host} class="run-viewer-host" />;
}
