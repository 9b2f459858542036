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
        float wave = zigzag(fromCrown * 2.2 + around);
        float lock = around * 9.0 + fromCrown * 2.5 + 0.55 * smoothstep(0.0, 1.0, wave);
        float tone = fract(floor(mod(lock, 36.0)) * 0.618);
        float groove = zigzag(lock);
        vec3 colour = mix(plain, striped, smoothstep(0.55, 0.75, groove));
        gl_FragColor = vec4(colour * (0.96 + 0.11 * tone - 0.14 * groove * groove * groove), 1.0);
      }`,
  });
}

/** See-through boxes under crosses that face the camera, and so read even on fine hair. */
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
      varying vec2 spot, sheet;
      void main() {
        spot = detail.xy - 0.5;
        sheet = (modelViewMatrix * vec4(position, 0.0)).xy / 0.15;
        gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
      }`,
    fragmentShader: /* glsl */ `
      uniform vec3 colour;
      varying vec2 spot, sheet;
      void main() {
        vec2 away = abs(fract(sheet) - 0.5);
        float crossed = (1.0 - smoothstep(0.1, 0.18, abs(away.x - away.y))) * step(away.x + away.y, 0.64);
        float line = max(crossed, 0.2 * smoothstep(0.4, 0.48, max(abs(spot.x), abs(spot.y))));
        gl_FragColor = vec4(mix(vec3(1.0, 0.86, 0.88), colour, line), 0.55 + 0.45 * line);
      }`,
  });
}
