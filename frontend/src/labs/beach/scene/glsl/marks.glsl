// What a footfall leaves: a print, or with PUFF a little cloud of sand.
varying vec2 vAt;
varying float vStrength;

#ifdef VERTEX
// Where along the shore, how far inland, when, and a number from 0 to 1 for variety.
attribute vec4 seed;

void main() {
  float age = uTime - seed.z;
  vec3 world = vec3(passing(seed.x, PERIOD), 0.004, seed.y);
  vAt = position.xy;
#ifdef PUFF
  vStrength = smoothstep(0.0, 0.08, age) * (1.0 - smoothstep(0.1, 1.3, age));
  world += vec3(seed.w * 0.2 - 0.1, 0.13, uWind * 0.07) * age + vec3(0.0, 0.04, 0.0);
  vec4 seen = viewMatrix * vec4(world, 1.0);
  seen.xy += vAt * (0.08 + age * 0.2) * step(0.001, vStrength);
#else
  vStrength = 1.0 - smoothstep(0.25 * PRINT_SECONDS, PRINT_SECONDS, age);
  world.xz += vAt * vec2(0.12 + 0.03 * seed.w, -0.1) * step(0.001, vStrength);
  vec4 seen = viewMatrix * vec4(world, 1.0);
#endif
  gl_Position = projectionMatrix * seen;
}
#else
void main() {
  float radius = length(vAt);
#ifdef PUFF
  float grains = 0.4 + texture2D(uNoise, vAt * 0.2).a;
  float cover = (1.0 - smoothstep(0.0, 1.0, radius)) * grains * 0.6;
  vec3 colour = vec3(1.0, 0.62, 0.3);
#else
  float cover = (1.0 - smoothstep(0.5, 1.0, radius)) * 0.7;
  float lip = smoothstep(0.35, 0.8, radius) * smoothstep(-0.2, 0.7, -vAt.y);
  vec3 colour = mix(vec3(0.075, 0.048, 0.04), vec3(0.75, 0.42, 0.18), lip);
#endif
  gl_FragColor = vec4(developed(colour), cover * vStrength);
}
#endif
