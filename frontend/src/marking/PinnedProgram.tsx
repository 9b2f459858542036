import "../workbench/viewer/RunViewer.css";
import "./pinned.css";
import { useEffect, useRef, useState } from "preact/hooks";
import type { RemarkView, ShownWork } from "../api/generated/classrooms";
import type { Program } from "../api/types";
import type { Editor } from "../editor";
import { kindsOf } from "../editor/sensors";
import { t } from "../i18n";
import { loadRig } from "../rigs";
import type { Player } from "../workbench/playback/player";

interface Props {
  work: ShownWork;
  /** Those that are pinned to this program. */
  remarks: RemarkView[];
  place?: number | null;
  player?: Player | null;
  onPick?(place: number): void;
  /** Told how many lines or blocks there are to pick from. */
  onCount?(count: number): void;
}

export function pythonOf({ program, blocks }: ShownWork): string | null {
  const text = (program ?? blocks)?.python;
  return typeof text === "string" ? text : null;
}

/** A program, read-only, with the places that have comments marked. Give each work its own key. */
export function PinnedProgram(props: Props) {
  const text = pythonOf(props.work);
  return text === null ? <Blocks {...props} /> : <Lines {...props} text={text} />;
}

function Lines({ text, remarks, place, player, onPick, onCount }: Props & { text: string }) {
  const list = useRef<HTMLOListElement>(null);
  const [running, setRunning] = useState<number | undefined>();
  const lines = text.trimEnd().split("\n");
  useEffect(() => onCount?.(lines.length), [onCount, lines.length]);
  useEffect(() => player?.moment.subscribe(({ line }) => setRunning(line ?? undefined)), [player]);
  useEffect(() => {
    const [box, line] = [list.current, list.current?.children[(place ?? 0) - 1]];
    if (box && line instanceof HTMLElement) box.scrollTop = line.offsetTop - box.clientHeight / 2;
  }, [place]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls by keyboard
    <ol ref={list} class="run-viewer-host run-viewer-text pinned" aria-label="Python" tabIndex={0}>
      {lines.map((line, index) => (
        // biome-ignore lint/a11y/useKeyWithClickEvents: the page's own keys pick a line
        <li
          key={index}
          aria-current={index + 1 === running}
          data-picked={index + 1 === place}
          onClick={() => onPick?.(index + 1)}
        >
          {line}
          {remarks
            .filter((remark) => remark.line === index + 1)
            .map((remark) => (
              <p key={remark.id}>{remark.text}</p>
            ))}
        </li>
      ))}
    </ol>
  );
}

async function drawBlocks(host: HTMLElement, { challenge, program, blocks }: ShownWork) {
  const [{ createEditor }, rig] = await Promise.all([import("../editor"), loadRig(challenge.rig)]);
  const editor = createEditor(host, {
    kinds: kindsOf(rig, challenge),
    allowed: challenge.blocks,
    readOnly: true,
    onChange: () => {},
    onSelect: () => {},
  });
  if (program) editor.loadProgram(program as unknown as Program);
  else if (blocks) editor.load(blocks);
  return editor;
}

function Blocks({ work, remarks, place, player, onPick, onCount }: Props) {
  const host = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<Editor | null>(null);
  useEffect(() => {
    if (!host.current) return;
    const drawn = drawBlocks(host.current, work);
    drawn.then(setEditor, () => host.current?.append(t("The blocks could not be shown.")));
    return () => void drawn.then((made) => made.dispose()).catch(() => {});
  }, [work]);
  useEffect(
    () => player?.moment.subscribe(({ sourceBlockId }) => editor?.highlight(sourceBlockId)),
    [player, editor],
  );

  const numberOf = (block: SVGElement) => editor?.blockNumber(block.dataset.id ?? "") ?? null;
  useEffect(() => {
    const all = [...(host.current?.querySelectorAll<SVGElement>(".blocklyBlock") ?? [])];
    const numbered = all.filter((block) => numberOf(block) !== null);
    for (const block of numbered) {
      const hasRemark = remarks.some((remark) => remark.block === numberOf(block));
      block.classList.toggle("has-remark", hasRemark);
    }
    onCount?.(numbered.length);
    editor?.light(numbered.find((block) => numberOf(block) === place)?.dataset.id ?? null);
  });

  function pick({ target }: PointerEvent): void {
    let block = (target as Element).closest<SVGElement>(".blocklyBlock");
    while (block && numberOf(block) === null) {
      block = block.parentElement?.closest<SVGElement>(".blocklyBlock") ?? null;
    }
    if (block) onPick?.(numberOf(block) as number);
  }
  return <div ref={host} class="run-viewer-host pinned" onPointerDownCapture={pick} />;
}
