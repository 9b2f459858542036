export { RoomEditor as WorldEditor } from "./RoomEditor";
