import { PlaneGeometry, Vector3 } from "three";
import { Flakes } from "./flakes";
import { PALETTE } from "./palette";
import { scatter } from "./scatter";

const COLOURS = [PALETTE.coral, PALETTE.tealBright, PALETTE.gold, "#8b6fe8", "#f26fb2"];
const PIECES_PER_STAR = 50;

export class Confetti extends Flakes {
  constructor() {
    super(new PlaneGeometry(0.11, 0.07).rotateX(-Math.PI / 2), 3 * PIECES_PER_STAR);
  }

  burst(from: Vector3, floorY: number, stars: number): void {
    this.clear();
    for (let piece = 0; piece < stars * PIECES_PER_STAR; piece++) {
      const reach = 1.2 + 1.8 * scatter(piece, 3);
      const to = new Vector3().setFromCylindricalCoords(reach, piece * 2.4, 0).add(from);
      this.add({
        from,
        to: to.setY(floorY + 0.03),
        colour: COLOURS[piece % COLOURS.length] ?? PALETTE.gold,
        fallMs: 1400 + 900 * scatter(piece, 4),
        toss: 0.6 + scatter(piece, 5),
      });
    }
  }
}
