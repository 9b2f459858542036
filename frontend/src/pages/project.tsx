import { render } from "preact";
import type { ProjectView } from "../api/generated/projects";
import { pageData } from "../api/page";
import { ProjectPage } from "../projects/ProjectPage";
import { Project } from "../projects/project";

const host = document.getElementById("project");
if (host) {
  const project = new Project(pageData<ProjectView>("project-view"));
  for (const type of ["focus", "online", "pageshow"]) {
    addEventListener(type, () => void project.catchUp());
  }
  addEventListener("beforeunload", (event) => {
    if (project.unsaved.peek()) event.preventDefault();
  });
  host.replaceChildren();
  render(<ProjectPage project={project} />, host);
}
