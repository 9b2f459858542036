import { Color, DoubleSide, ShaderMaterial, type ShaderMaterialParameters, Vector3 } from "three";
import shared from "./glsl/air.glsl?raw";
import solid from "./glsl/solid.glsl?raw";
import { noiseTexture } from "./noise";

/** The shore repeats after this many metres, which keeps the GPU's numbers small. */
export const PERIOD = 512;
/** Toward the sun: low over the sea, and behind the beast. */
export const SUN = new Vector3(-0.52, 0.135, -0.84).normalize();

/** The light and weather that all the materials share. */
export class Air {
  readonly uniforms = {
    uNoise: { value: noiseTexture() },
    uSun: { value: SUN },
    uTime: { value: 0 },
    uTravel: { value: 0 },
    uWind: { value: 0 },
    uBlown: { value: 0 },
    uOffscreen: { value: false },
  };
  private readonly detailed: ShaderMaterial[] = [];

  /** `source` holds both shaders, told apart by `VERTEX`. */
  material(source: string, options: ShaderMaterialParameters = {}): ShaderMaterial {
    const material = new ShaderMaterial({
      side: DoubleSide,
      forceSinglePass: true,
      ...options,
      uniforms: { ...this.uniforms, ...options.uniforms },
      defines: { PERIOD: PERIOD.toFixed(1), DETAIL: 0, ...options.defines },
      vertexShader: `#define VERTEX\n${shared}\n${source}`,
      fragmentShader: `${shared}\n${source}`,
    });
    if (/DETAIL|clouded/.test(source)) this.detailed.push(material);
    return material;
  }

  solid(colour: string, defines = {}): ShaderMaterial {
    return this.material(solid, { uniforms: { uColour: { value: new Color(colour) } }, defines });
  }

  setDetailed(isDetailed: boolean): void {
    for (const material of this.detailed) {
      material.defines.DETAIL = Number(isDetailed);
      material.needsUpdate = true;
    }
    this.uniforms.uNoise.value.anisotropy = isDetailed ? 8 : 1;
    this.uniforms.uNoise.value.needsUpdate = true;
  }

  dispose(): void {
    this.uniforms.uNoise.value.dispose();
  }
}
