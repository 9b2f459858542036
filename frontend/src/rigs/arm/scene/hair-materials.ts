/** How the kinds of hair look. Both materials work in the mesher's voxel coordinates. */

import { Color, ShaderMaterial, Vector3 } from "three";
import { LIGHTING } from "../../stage/materials";
import { type ArmWorld, HAIR_COLOURS } from "../world";

/** The values of a hair lattice's cells. */
export const KEEP = 1;
export const TO_CUT = 2;
export const WRONGLY_CUT = 3;

/** Locks that run down from the crown: plain where they stay, striped where they should go. */
export function standingHair({ hair, head, customer }: ArmWorld): ShaderMaterial {
  return new ShaderMaterial({
    uniforms: {
      centre: { value: new Vector3(...head.center).sub(new Vector3(...hair.origin)) },
      voxelSize: { value: hair.voxelSize },
      keep: { value: new Color(customer.hairColor) },
      toCut: { value: new Color(HAIR_COLOURS.toCut) },
      toCutStripe: { value: new Color(HAIR_COLOURS.toCutStripe) },
    },
    vertexShader: /* glsl */ `
      attribute vec4 detail;
      uniform vec3 centre, keep, toCut, toCutStripe;
      uniform float voxelSize;
      varying vec3 plain, striped, place;
      ${LIGHTING}
      void main() {
        place = position * voxelSize - centre;
        vec3 n = normalize(normalMatrix * (normalize(normal) + 0.3 * normalize(place)));
        float open = 1.1 - 0.75 * smoothstep(0.35, 0.9, detail.w);
        bool goes = detail.z > ${KEEP}.5;
        plain = lit((goes ? toCut : keep) * open, n, 0.06);
        striped = goes ? lit(toCutStripe * open, n, 0.06) : plain;
        gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
      }`,
    fragmentShader: /* glsl */ `
      varying vec3 plain, striped, place;
      float zigzag(float x) { return abs(fract(x) - 0.5) * 2.0; }
      void main() {
        // Goes from 0 to 4 around the head, more cheaply than an arctangent.
        float slant = place.x / (abs(place.x) + abs(place.z) + 1e-5);
        float around = place.z > 0.0 ? 1.0 - slant : 3.0 + slant;
        float fromCrown = 1.0 - place.y * inversesqrt(dot(place, place));
        float lock = around * 11.0 + 0.5 * zigzag(fromCrown * 1.5 + around);
        float tone = fract(floor(mod(lock, 44.0)) * 0.618);
        float groove = zigzag(lock);
        float stripe = smoothstep(0.58, 0.74, zigzag(sqrt(max(fromCrown, 0.0)) * 9.0 + around * 4.0 + tone * 0.25));
        vec3 colour = mix(plain, striped, stripe);
        gl_FragColor = vec4(colour * (0.96 + 0.11 * tone - 0.17 * groove * groove * groove), 1.0);
      }`,
  });
}

/** See-through boxes, each outlined and crossed out. */
export function missingHair(): ShaderMaterial {
  return new ShaderMaterial({
    transparent: true,
    depthWrite: false,
    // The boxes share faces with the hair beside them.
    polygonOffset: true,
    polygonOffsetUnits: -4,
    uniforms: { colour: { value: new Color(HAIR_COLOURS.wronglyCut).convertLinearToSRGB() } },
    vertexShader: /* glsl */ `
      attribute vec4 detail;
      varying vec2 spot;
      void main() {
        spot = detail.xy - 0.5;
        gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
      }`,
    fragmentShader: /* glsl */ `
      uniform vec3 colour;
      varying vec2 spot;
      void main() {
        vec2 away = abs(spot);
        float edge = max(away.x, away.y);
        float crossed = (1.0 - smoothstep(0.07, 0.15, abs(away.x - away.y))) * step(edge, 0.33);
        float line = max(crossed, 0.6 * smoothstep(0.42, 0.48, edge));
        gl_FragColor = vec4(mix(vec3(1.0, 0.86, 0.88), colour, line), 0.4 + 0.6 * line);
      }`,
  });
}
