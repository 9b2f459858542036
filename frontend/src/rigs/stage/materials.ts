/** Soft studio light, worked out per vertex because weak GPUs run out of pixels first. */

import { Color, Mesh, PlaneGeometry, ShaderMaterial, Vector4 } from "three";

/** GLSL: `lit` takes a linear colour and a view-space normal, and gives a colour for the screen. */
export const LIGHTING = /* glsl */ `
  vec3 lit(vec3 colour, vec3 n, float gloss) {
    vec3 up = viewMatrix[1].xyz;
    vec3 key = normalize(vec3(-0.45, 0.35, 0.7) + 0.5 * up);
    vec3 sky = mix(vec3(0.36, 0.32, 0.40), vec3(0.58, 0.59, 0.63), 0.5 + 0.5 * dot(n, up));
    vec3 sun = vec3(0.56, 0.52, 0.44) * smoothstep(-0.25, 1.0, dot(n, key));
    float shine = pow(max(dot(n, normalize(key + vec3(0.0, 0.0, 1.0))), 0.0), 24.0);
    return pow(colour * (sky + sun) + gloss * shine, vec3(0.4545));
  }`;

const CLAY = /* glsl */ `
  uniform vec4 tint;
  uniform float glow;
  varying vec3 shade;
  ${LIGHTING}
  void main() {
    vec4 place = vec4(position, 1.0);
    vec3 facing = normal;
    vec3 colour = color;
    #ifdef USE_INSTANCING
      place = instanceMatrix * place;
      facing = mat3(instanceMatrix) * facing;
    #endif
    #ifdef USE_INSTANCING_COLOR
      colour *= instanceColor;
    #endif
    colour = mix(colour, tint.rgb, tint.a);
    shade = mix(lit(colour, normalize(normalMatrix * facing), 0.05), pow(colour, vec3(0.4545)), glow);
    gl_Position = projectionMatrix * modelViewMatrix * place;
  }`;

/** The material of every solid thing. It takes its colours from the geometry. */
export class Clay extends ShaderMaterial {
  private readonly tint = { value: new Vector4(0, 0, 0, 0) };
  private readonly glow = { value: 0 };

  /** `glow` runs from 0, shaded, to 1, the colour as it is. */
  constructor({ opacity = 1, glow = 0 } = {}) {
    super({
      vertexColors: true,
      transparent: opacity < 1,
      vertexShader: CLAY,
      fragmentShader: `uniform float alpha; varying vec3 shade;
        void main() { gl_FragColor = vec4(shade, alpha); }`,
    });
    this.glow.value = glow;
    this.uniforms = { tint: this.tint, glow: this.glow, alpha: { value: opacity } };
  }

  /** Lights the whole surface up in `colour`; an `amount` of 0 undoes it. */
  highlight(colour: string, amount: number): this {
    const { r, g, b } = new Color(colour);
    this.tint.value.set(r, g, b, amount);
    this.glow.value = amount * 0.5;
    return this;
  }
}

/** A blurred patch of shade of radius 1, lying flat. Scale it to fit what casts it. */
export function softShadow(strength: number): Mesh {
  const material = new ShaderMaterial({
    transparent: true,
    depthWrite: false,
    uniforms: { strength: { value: strength } },
    vertexShader: `varying vec2 spot;
      void main() {
        spot = position.xz;
        gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
      }`,
    fragmentShader: `uniform float strength; varying vec2 spot;
      void main() {
        gl_FragColor = vec4(0.12, 0.16, 0.27, strength * (1.0 - smoothstep(0.1, 1.0, dot(spot, spot))));
      }`,
  });
  const shadow = new Mesh(new PlaneGeometry(2, 2).rotateX(-Math.PI / 2), material);
  shadow.renderOrder = -1;
  return shadow;
}
