import { useComputed } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Refusal } from "../../api/types";
import type { Player } from "../playback/player";

interface Props {
  text: string;
  player: Player;
  refusal?: Refusal;
}

/** A program in Python, with the line that is moving the rig lit. It needs no editor. */
export function ReadOnlyText({ text, player, refusal }: Props) {
  const list = useRef<HTMLOListElement>(null);
  const { moment, endMs, isMoving } = player;
  const isAtEnd = useComputed(() => !isMoving.value && moment.value.atMs >= endMs.value).value;
  const running = useComputed(() => moment.value.line).value;
  const refused = isAtEnd ? refusal?.line : undefined;
  const lit = refused ?? running;
  useEffect(() => {
    const [box, line] = [list.current, list.current?.children[(lit ?? 0) - 1]];
    // Not scrollIntoView, which would move the page too.
    if (box && line instanceof HTMLElement) box.scrollTop = line.offsetTop - box.clientHeight / 2;
  }, [lit]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls by keyboard
    <ol ref={list} class="run-viewer-host run-viewer-text" aria-label="Python" tabIndex={0}>
      {text
        .trimEnd()
        .split("\n")
        .map((line, index) => (
          <li key={index} aria-current={index + 1 === lit} data-refused={index + 1 === refused}>
            {line}
          </li>
        ))}
    </ol>
  );
}
