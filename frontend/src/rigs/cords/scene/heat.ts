/** The lab's heatmap, laid on the floor. It is only a picture: nothing is scored from it. */

import { CanvasTexture, Mesh, MeshBasicMaterial, PlaneGeometry, SRGBColorSpace } from "three";
import { AMBER, COLUMNS, heatmap, RED, ROWS } from "../heatmap";
import { HEAT_COLOURS } from "../strain";
import { type CordsWorld, tidy } from "../world";

const CELL = 8;

export class FloorHeat {
  readonly mesh: Mesh;
  private readonly canvas = document.createElement("canvas");
  private readonly texture = new CanvasTexture(this.canvas);
  private painted = "";

  constructor(private readonly world: CordsWorld) {
    const { width, depth } = world.room;
    this.canvas.width = COLUMNS * CELL;
    this.canvas.height = ROWS * CELL;
    this.texture.colorSpace = SRGBColorSpace;
    const shape = new PlaneGeometry(width, depth).rotateX(-Math.PI / 2);
    this.mesh = new Mesh(shape, new MeshBasicMaterial({ map: this.texture }));
    this.mesh.position.set(width / 2, 0.003, -depth / 2);
  }

  paint(height: number, massKg: number): void {
    const [z, mass] = [tidy(height, 2), tidy(massKg, 2)];
    const pen = this.canvas.getContext("2d");
    if (!pen || this.painted === `${z} ${mass}`) return;
    this.painted = `${z} ${mass}`;
    const { room, limitN: limit } = this.world;
    heatmap(z, { ...room, ceiling: room.height, mass, limit }).forEach((cell, index) => {
      const x = (index % COLUMNS) * CELL;
      const y = (ROWS - 1 - Math.floor(index / COLUMNS)) * CELL;
      pen.fillStyle = HEAT_COLOURS[cell] ?? "";
      pen.fillRect(x, y, CELL, CELL);
      // Dots and stripes, so that the colours are not the only difference.
      pen.fillStyle = cell === RED ? "#a81c2c" : "#a06a00";
      if (cell === AMBER) pen.fillRect(x + 3, y + 3, 2, 2);
      for (let step = 0; cell === RED && step < CELL; step += 2) {
        pen.fillRect(x + step, y + CELL - 2 - step, 2, 2);
      }
    });
    this.texture.needsUpdate = true;
  }

  dispose(): void {
    this.texture.dispose();
  }
}
