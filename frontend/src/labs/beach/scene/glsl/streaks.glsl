// Dry sand that a strong wind drives up the beach.
varying vec2 vAt;
varying float vStrength;
varying float vVariety;

#ifdef VERTEX
attribute vec4 seed;

void main() {
  float run = fract(seed.y + uBlown * (0.03 + 0.02 * seed.z));
  vAt = position.xy;
  vVariety = seed.w;
  vStrength = sin(run * 3.1416) * smoothstep(3.0, 11.0, uWind);
  float z = run * 14.0 - 1.0 - vAt.y * (0.9 + seed.z);
  float x = passing(seed.x * 32.0, 32.0) + 0.12 * sin(z * 1.3 + seed.w * 30.0) + z * 0.25;
  vec3 world = vec3(x + vAt.x * (0.06 + 0.12 * seed.w), 0.02 + 0.08 * seed.w, z);
  gl_Position = projectionMatrix * viewMatrix * vec4(world, 1.0);
}
#else
void main() {
  float grains = texture2D(uNoise, vAt * vec2(0.1, 0.16) + vVariety * 9.0).a;
  vec2 edge = 1.0 - vAt * vAt;
  float cover = edge.x * edge.x * edge.y * (0.15 + grains) * vStrength * 0.6;
  gl_FragColor = vec4(developed(vec3(1.1, 0.68, 0.33)), cover);
}
#endif
