import { render } from "preact";
import type { QueueSetup } from "../api/generated/classrooms";
import { pageData, pagePerson } from "../api/page";
import { Desk } from "../marking/desk";
import { Queue } from "../marking/Queue";
import { Shelf } from "../marking/shelf";

const setup = pageData<QueueSetup>("marking-setup");
const desk = new Desk(setup, new Shelf(`rigroom.marking.${pagePerson()?.id}.${setup.path}.`));
desk.start(Number(location.hash.slice(1)));
render(<Queue desk={desk} />, document.getElementById("marking-host") as HTMLElement);

// A release would leave out what has not reached the server.
const release = document.querySelector("#release button") as HTMLButtonElement;
desk.outbox.letters.subscribe((letters) => {
  release.disabled = letters.length > 0;
});
addEventListener("beforeunload", (event) => {
  if (desk.outbox.letters.value.length) event.preventDefault();
});
