import { MathUtils, PerspectiveCamera, Spherical, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

const AIM = new Vector3(0, 1.7, 0);
const TOUR_SECONDS = 110;
const KEYS: Record<string, [around: number, down: number, zoom: number]> = {
  ArrowLeft: [-0.2, 0, 1],
  ArrowRight: [0.2, 0, 1],
  ArrowUp: [0, -0.1, 1],
  ArrowDown: [0, 0.1, 1],
  "+": [0, 0, 0.87],
  "=": [0, 0, 0.87],
  "-": [0, 0, 1.15],
};

/** Travels with the beast, drifting round it by itself until someone takes over. */
export class TrackingCamera extends PerspectiveCamera {
  private readonly controls: OrbitControls;
  private readonly place = new Spherical();

  constructor(
    canvas: HTMLCanvasElement,
    private readonly onSteered: () => void,
  ) {
    super(40, 1, 0.3, 6000);
    this.controls = new OrbitControls(this, canvas);
    this.controls.target.copy(AIM);
    this.controls.enablePan = false;
    // Keeps the camera above the sand, outside the beast and short of the dunes.
    this.controls.minPolarAngle = 0.3;
    this.controls.maxPolarAngle = Math.PI / 2 + 0.03;
    this.controls.minDistance = 4;
    this.controls.maxDistance = 17;
    this.tour(0);
    this.controls.update();
    this.controls.addEventListener("change", onSteered);
    canvas.addEventListener("keydown", (event) => this.press(event));
  }

  tour(time: number): void {
    const phase = (time / TOUR_SECONDS) * 2 * Math.PI;
    const distance = 9.3 + 0.8 * Math.sin(2 * phase);
    this.place.set(
      distance,
      1.53 + 0.04 * Math.cos(3 * phase),
      0.2 + 0.72 * Math.cos(phase + 0.35),
    );
    this.position.setFromSpherical(this.place).add(AIM);
    this.lookAt(AIM);
  }

  /** A narrow window gets a wider lens, so that the whole beast still fits. */
  fit(aspect: number): void {
    this.aspect = aspect;
    this.fov = 2 * MathUtils.radToDeg(Math.atan(0.38 / Math.min(1, aspect * 1.1)));
    this.updateProjectionMatrix();
  }

  release(): void {
    this.controls.dispose();
  }

  private press(event: KeyboardEvent): void {
    const move = KEYS[event.key];
    if (!move || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const { radius, phi, theta } = this.place.setFromVector3(this.position.clone().sub(AIM));
    this.place.set(radius * move[2], phi + move[1], theta + move[0]);
    this.position.setFromSpherical(this.place).add(AIM);
    this.controls.update();
    this.onSteered();
  }
}
