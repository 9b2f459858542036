/** The letters on the pins, the lengths on the bars, and the signs on the beach. */

import { type Camera, MathUtils, Vector3 } from "three";
import type { Pose } from "../../../api/types";
import { formatNumber, t } from "../../../i18n";
import { PALETTE } from "../../stage/palette";
import { type Tag, Tags } from "../../stage/tags";
import { rocksOf, signpost } from "../beach";
import { allBars, pinIds } from "../linkage";
import { barColour, COLOURS, lengthsOf, type WalkerWorld } from "../world";
import type { Places } from "./beast";
import { FLAG_HEIGHT } from "./shore";
import type { Space } from "./space";

export class Labels {
  private readonly tags: Tags;
  private readonly pins = new Map<string, Tag>();
  private readonly bars = new Map<string, Tag>();
  private readonly logs: Tag[] = [];
  private readonly rocks: { tag: Tag; at: number; underside: number }[] = [];
  private readonly flag?: Tag;
  private readonly air?: Tag;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly world: WalkerWorld,
    space: Space,
  ) {
    const tags = new Tags(canvas);
    const { linkage, goal } = world;
    this.tags = tags;
    for (const { id } of allBars(linkage)) {
      const colour = barColour(world, id);
      // A whole beast is drawn too small to name every bar, or to give lengths.
      if (!colour && goal.kind === "walk") continue;
      this.bars.set(id, tags.add(id, colour ?? PALETTE.slate, new Vector3(), { large: !!colour }));
    }
    for (const pin of pinIds(linkage)) {
      const tag = tags.add(pin, PALETTE.white, new Vector3());
      tag.element.style.background = pin === linkage.foot ? PALETTE.coralDeep : PALETTE.ink;
      tag.element.style.borderRadius = "1em";
      this.pins.set(pin, tag);
    }
    if (goal.kind === "trace") return;
    const sign = { large: true, lift: 16 };
    this.flag = tags.add("", PALETTE.coralDeep, new Vector3(), sign);
    this.logs = goal.driftwood.map(({ height }) =>
      tags.add(t("{height} high", { height }), COLOURS.wood, new Vector3(), { large: true }),
    );
    this.rocks = rocksOf(goal, space).map((rock) => ({
      ...rock,
      tag: tags.add(rock.sign, COLOURS.rock, new Vector3(), { large: true }),
    }));
    if (goal.air)
      this.air = tags.add("", COLOURS.air, new Vector3(-1, FLAG_HEIGHT - 0.1, 0), { large: true });
  }

  /** `places` are `rise` below where they are drawn. */
  follow(camera: Camera, pose: Pose, places: Places, rise: number, scale: number): void {
    const { linkage, goal } = this.world;
    const lengths = new Map(Object.entries(lengthsOf(this.world, pose)));
    const at = (pin: string) => new Vector3(0, rise, 0).add(places.get(pin) ?? new Vector3());
    for (const [pin, tag] of this.pins) tag.place.copy(at(pin));
    for (const { id, pins } of allBars(linkage)) {
      const [tag, length] = [this.bars.get(id), lengths.get(id)];
      if (!tag) continue;
      tag.place.lerpVectors(at(pins[0]), at(pins[1]), 0.5);
      // The crank is too short for a label, which goes behind its axle like a counterweight.
      if (id === linkage.crank.id) tag.place.sub(at(pins[0])).setLength(-0.38).add(at(pins[0]));
      if (length !== undefined && goal.kind === "trace") {
        tag.element.textContent = `${id} ${formatNumber(length)}`;
      }
    }
    if (goal.kind === "walk" && this.flag) {
      const distance = pose.distance ?? 0;
      const heading = signpost(goal, pose);
      this.flag.element.textContent = heading.sign;
      const across = MathUtils.clamp((heading.at - distance) * scale, -6, 6);
      // At the picture's edge it drops, clear of what the workbench shows in the corner.
      const drop = 1.3 * MathUtils.smoothstep(Math.abs(across), 2.5, 6);
      this.flag.place.set(across, FLAG_HEIGHT + 0.3 - drop, 0);
      for (const rock of this.rocks) {
        rock.tag.place.set((rock.at - distance) * scale, rock.underside + 0.3, 0.3);
      }
      if (this.air)
        this.air.element.textContent = t("air {air}", { air: formatNumber(pose.air ?? 0) });
      goal.driftwood.forEach((log, n) => {
        this.logs[n]?.place.set((log.at - distance) * scale, -0.2, 0.6);
      });
    }
    this.tags.follow(camera);
  }
}
