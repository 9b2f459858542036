export { WalkerWorldEditor as WorldEditor } from "./WalkerWorldEditor";
