import {
  type Camera,
  Matrix4,
  type Object3D,
  OrthographicCamera,
  PerspectiveCamera,
  Vector3,
  type WebGLRenderer,
  WebGLRenderTarget,
} from "three";
import { SUN } from "./air";

/** Pictures of what stands on the sand, from the sun and from below: shadow and reflection. */
export class Casts {
  private readonly shadow = new WebGLRenderTarget(1, 1, { depthBuffer: false });
  private readonly mirror = new WebGLRenderTarget(1, 1);
  private readonly sun = new OrthographicCamera(-9, 9, 3.6, -3.6, 1, 120);
  private readonly below = new PerspectiveCamera();
  private readonly aim = new Vector3();
  readonly uniforms = {
    uShadow: { value: this.shadow.texture },
    uMirror: { value: this.mirror.texture },
    uShadowView: { value: new Matrix4() },
    uMirrorView: { value: new Matrix4() },
  };

  constructor() {
    this.aim.set(0, 2, 0);
    this.sun.position.copy(this.aim).addScaledVector(SUN, 60);
    this.sun.lookAt(this.aim);
  }

  resize(width: number, height: number, shadowPixels: number): void {
    this.mirror.setSize(Math.ceil(width), Math.ceil(height));
    this.shadow.setSize(shadowPixels, shadowPixels);
  }

  draw(renderer: WebGLRenderer, standing: Object3D, camera: PerspectiveCamera): void {
    camera.getWorldDirection(this.aim).add(camera.position);
    this.below.position.copy(camera.position).setY(-camera.position.y);
    this.below.lookAt(this.aim.setY(-this.aim.y));
    this.below.projectionMatrix.copy(camera.projectionMatrix);
    const take = (target: WebGLRenderTarget, from: Camera, view: Matrix4) => {
      renderer.setRenderTarget(target);
      renderer.render(standing, from);
      view.multiplyMatrices(from.projectionMatrix, from.matrixWorldInverse);
    };
    take(this.shadow, this.sun, this.uniforms.uShadowView.value);
    take(this.mirror, this.below, this.uniforms.uMirrorView.value);
    renderer.setRenderTarget(null);
  }

  dispose(): void {
    this.shadow.dispose();
    this.mirror.dispose();
  }
}
