import * as blockly from "blockly/msg/en";
import { expect, test } from "vitest";
import es from "./es";
import zh from "./zh-hans";

const SPOKEN =
  /^(ANNOUNCE|ARIA|BLOCK_LABEL|FIELD_LABEL|KEYBOARD_NAV|SCREENREADER|WORKSPACE)|_ANNOUNCEMENT$/;
const NOT_IN_OUR_EDITOR =
  /COMMENT|TRASH|CHECKBOX|IMAGE|VARIABLE|MUTATOR|FIELD_ANGLE|BITMAP|COLOUR|DATE|GRID|SEARCH|_ADD_|_REMOVE_|ARGUMENT|PROCEDURE/;
const marks = (text: string) => text.match(/%\d/g)?.sort() ?? [];

test.each([
  ["Spanish", es],
  ["Chinese", zh],
])("a screen reader hears no English from Blockly in %s", (_, translated) => {
  const words = translated as unknown as Record<string, string>;
  const spoken = Object.entries(blockly as unknown as Record<string, string>).filter(
    ([key]) => SPOKEN.test(key) && !NOT_IN_OUR_EDITOR.test(key),
  );
  expect(spoken.length).toBeGreaterThan(40);
  expect(spoken.filter(([key, english]) => words[key] === english)).toEqual([]);
  for (const [key, english] of spoken) expect(marks(words[key] ?? ""), key).toEqual(marks(english));
});
