import { describe, expect, test } from "vitest";
import { fromFragment, LinkageError, PRESETS, pinIds, resized } from "../../rigs/walker/linkage";
import { cross, minus } from "../../rigs/walker/linkage/plane";
import { addBar, addFixedPin, addPin, removeBar, removePin, withOtherSide } from "./edits";
import { fileText, readLinkageFile } from "./file";
import { designOf, Lab } from "./lab";
import { partsOf, scaleToFit } from "./parts";
import { layOut } from "./sheet";
import { headline, mobilityWords, turningWords } from "./words";

const { jansen, chebyshev } = PRESETS;
const labOn = (linkage) => new Lab(designOf(linkage));
const explanation = ({ analysis, swing }) =>
  [
    headline(analysis.value, swing.value),
    ...mobilityWords(analysis.value),
    ...turningWords(analysis.value, swing.value),
  ].join(" ");

describe("editing", { timeout: 60_000 }, () => {
  test.each(Object.keys(PRESETS))("any bar of %s can be taken out and put back", (name) => {
    const preset = PRESETS[name];
    const lab = labOn(preset);
    for (const { id, pins } of preset.bars) {
      lab.turn(47);
      lab.rebuild((leg) => removeBar(leg, id));
      expect(explanation(lab)).toContain("loose");
      lab.rebuild((leg) => addBar(leg, pins[1], pins[0], preset));
      expect(lab.linkage.value).toEqual(preset);
    }
  });

  test("a pin moved onto other bars stays where it was", () => {
    const lab = labOn(jansen);
    const before = lab.pose.value;
    lab.rebuild((leg) => removeBar(leg, "f"));
    lab.rebuild((leg) => addBar(leg, "E", "A", jansen));
    expect(lab.analysis.value.mobility).toBe(1);
    for (const [pin, at] of lab.pose.value) {
      expect(Math.hypot(...minus(at, before.get(pin)))).toBeLessThan(0.05);
    }
  });

  test("a spare bar is named, and a count of 1 can still be wrong", () => {
    const lab = labOn(jansen);
    lab.rebuild((leg) => addBar(leg, "C", "M", jansen));
    expect(explanation(lab)).toMatch(/too many bars.*C.* over-constrained.*bars j, b, n\./);
    lab.rebuild((leg) => removeBar(leg, "i"));
    expect(explanation(lab)).toMatch(/both floppy and locked.*Pin H is loose/);
  });

  test("a bar that cannot be added changes nothing", () => {
    const lab = labOn(jansen);
    const adding = (a, b) => () => lab.rebuild((leg) => addBar(leg, a, b, jansen));
    expect(adding("A", "A")).toThrow("two different pins");
    expect(adding("C", "A")).toThrow("Bar b already");
    expect(adding("A", "M")).toThrow("frame already");
    expect(lab.history.canUndo.value).toBe(false);
  });

  test("one drag of a slider is one undo", () => {
    const lab = labOn(jansen);
    for (const m of [14, 13, 12]) lab.adjust(resized(jansen, { m }), "m");
    lab.history.endGesture();
    lab.adjust(resized(jansen, { m: 11 }), "m");
    lab.history.undo();
    expect(lab.linkage.value.crank.length).toBe(12);
    lab.history.undo();
    expect(lab.linkage.value).toEqual(jansen);
    lab.history.redo();
    expect(lab.linkage.value.crank.length).toBe(12);
  });

  test("random edits never give NaN, a flipped pin or a link that will not open", () => {
    let seed = 7;
    const random = () => {
      seed = (seed * 48271) % 2147483647;
      return seed / 2147483647;
    };
    const pick = (items) => items[Math.floor(random() * items.length)];
    const verdicts = new Set();
    for (let round = 0; round < 24; round++) {
      const preset = Object.values(PRESETS)[round % 4];
      const lab = labOn(preset);
      for (let edit = 0; edit < 6; edit++) {
        const now = lab.linkage.value;
        const [a, b, bar] = [pick(pinIds(now)), pick(pinIds(now)), pick([now.crank, ...now.bars])];
        const stretch = (by) => () =>
          lab.adjust(resized(now, { [bar.id]: Math.max(bar.length * by, 0.01) }));
        try {
          pick([
            stretch(0.8 + 0.4 * random()),
            stretch(0.8 + 0.4 * random()),
            stretch(pick([0, 5])),
            () => lab.adjust(withOtherSide(now, a)),
            () => lab.rebuild((leg) => removeBar(leg, bar.id)),
            () => lab.rebuild((leg) => addBar(leg, a, b, preset)),
            () => lab.rebuild((leg) => addPin(leg, a, b, preset)),
            () => lab.rebuild((leg) => removePin(leg, pick(now.free)?.id)),
            () => lab.rebuild(addFixedPin),
          ])();
        } catch (error) {
          expect(error).toBeInstanceOf(LinkageError);
        }
        const linkage = lab.linkage.value;
        verdicts.add(lab.analysis.value.verdict);
        expect(fromFragment(lab.fragment.value)).toEqual(linkage);
        const sheet = layOut(partsOf(linkage, scaleToFit(linkage, 3)), 3).svg;
        expect(explanation(lab) + sheet).not.toMatch(/NaN|Infinity|undefined|[{}]/);
        for (let turn = 0; turn < 8; turn++) {
          lab.turn(400 * random() - 200);
          const pose = lab.pose.value;
          expect([...pose.keys()].sort()).toEqual(pinIds(linkage).sort());
          expect([...pose.values()].flat().every(Number.isFinite)).toBe(true);
          if (!lab.canTurn.value) continue;
          for (const { pin, first, second, side } of lab.analysis.value.mechanism.steps) {
            const [at, p, q] = [pin, first, second].map((id) => pose.get(id));
            expect(side * cross(minus(q, p), minus(at, p))).toBeGreaterThan(-1e-9);
          }
        }
      }
    }
    expect([...verdicts]).toEqual(expect.arrayContaining(["turns", "jams", "not-a-mechanism"]));
  });
});

test("the crank stops at a jam however hard it is turned, and rocks when it runs", () => {
  const lab = labOn(resized(jansen, { m: 17 }));
  lab.turn(270);
  expect(lab.crankDeg.value).toBeCloseTo(177.08, 1);
  expect(lab.blockedBy.value.pin).toBe("E");
  lab.run(1);
  expect(lab.crankDeg.value).toBeCloseTo(177.08 - 75, 1);
});

describe("the cutting sheet", () => {
  test.each(Object.keys(PRESETS))("%s fits one page", (name) => {
    const preset = PRESETS[name];
    expect(layOut(partsOf(preset, scaleToFit(preset, 3)), 3).fitsOnePage).toBe(true);
  });

  test("grows rather than shrink a part", () => {
    const sheet = layOut(partsOf(jansen, 10), 3);
    expect(sheet.fitsOnePage).toBe(false);
    expect(sheet.width).toBeGreaterThan(657);
  });

  test("makes a straight coupler one strip with three holes", () => {
    const parts = partsOf(chebyshev, 20);
    expect(parts.map(({ name }) => name)).toEqual(["frame", "m", "b", "h"]);
    expect(parts[3].holes.map(({ pin, x }) => `${pin}${x}`)).toEqual(["B0", "C50", "H100"]);
  });
});

describe("importing", () => {
  test("reads a file that Windows saved again as UTF-16", async () => {
    const bytes = Buffer.from(`\uFEFF${fileText(jansen).replaceAll("\n", "\r\n")}`, "utf16le");
    expect(await readLinkageFile(new Blob([bytes]))).toEqual(jansen);
  });

  test("says why it refuses one", async () => {
    await expect(readLinkageFile(new Blob(['{"format": 1,}']))).rejects.toThrow("stray comma");
    await expect(readLinkageFile(new Blob([]))).rejects.toThrow("empty");
    await expect(readLinkageFile(new Blob(["[".repeat(1e6)]))).rejects.toThrow("too big");
  });
});
