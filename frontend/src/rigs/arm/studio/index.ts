export { ArmWorldEditor as WorldEditor } from "./ArmWorldEditor";
