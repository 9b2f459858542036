import { recall, remember } from "../../design/remembered";
import { isWithin } from "../../numbers/ranges";
import { LEVELS, type Level } from "./quality";
import { MAX_WIND, type Weather } from "./walk";

export interface Settings extends Weather {
  picture: Level | "auto";
}

export function recallSettings(): Settings {
  const { wind, hasGusts, picture } = recall("beach");
  return {
    wind: isWithin(wind, { min: 0, max: MAX_WIND }) ? wind : 7,
    hasGusts: hasGusts !== false,
    picture:
      typeof picture === "string" && Object.hasOwn(LEVELS, picture) ? (picture as Level) : "auto",
  };
}

export function rememberSettings(settings: Settings): void {
  remember("beach", settings);
}
