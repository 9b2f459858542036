import "./project.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { ProgramView } from "./ProgramView";
import type { Project } from "./project";
import { WorldView } from "./WorldView";

const WORLD = "#world";

/** The program stays mounted under the world, so that going back to it needs no network. */
export function ProjectPage({ project }: { project: Project }) {
  const [isInWorld, setIsInWorld] = useState(location.hash === WORLD);
  const hasShownProgram = useRef(false);
  hasShownProgram.current ||= !isInWorld;
  const show = (world: boolean) => {
    history.replaceState(null, "", world ? WORLD : location.pathname);
    setIsInWorld(world);
  };
  const title = project.title.value;
  useEffect(() => {
    document.title = `${title} · Rigroom`;
  }, [title]);
  return (
    <>
      {hasShownProgram.current && (
        <ProgramView project={project} isHidden={isInWorld} onWorld={() => show(true)} />
      )}
      {isInWorld && <WorldView project={project} onDone={() => show(false)} />}
    </>
  );
}
