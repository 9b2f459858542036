varying vec3 vWorld;
varying vec3 vNormal;
varying vec2 vShore;

#ifdef VERTEX
void main() {
  // The mesh slides by less than a cell and jumps back, so that each vertex keeps its height.
  float x = position.x - mod(uTravel, CELL);
  vShore = vec2(x + uTravel, position.z);
  float height = duneHeight(vShore);
  vec2 next = vec2(duneHeight(vShore + vec2(1.0, 0.0)), duneHeight(vShore + vec2(0.0, 1.0)));
  vNormal = vec3(height - next.x, 1.0, height - next.y);
  float cape = 1.0 - smoothstep(BAY_END - 60.0, BAY_END, abs(x));
  vWorld = vec3(x, height * cape * (1.0 + abs(x) * 0.004) - 0.02, position.z - bay(x));
  gl_Position = projectionMatrix * viewMatrix * vec4(vWorld, 1.0);
}
#else
void main() {
  vec4 broad = texture2D(uNoise, vShore / 32.0);
  vec4 fine = texture2D(uNoise, vShore / 4.0);
  float grassy = smoothstep(0.72, 0.86, broad.r + fine.r * 0.25 + min(vWorld.y, 4.0) * 0.042);
  vec3 ground = mix(vec3(0.6, 0.41, 0.22) * (0.86 + 0.28 * fine.r), vec3(0.075, 0.08, 0.025) * (0.4 + 1.4 * fine.g), grassy);
  float facing = max(0.19 + dot(normalize(vNormal), uSun) * 0.55 + (fine.b - 0.5) * 0.12, 0.0);
  vec3 colour = ground * (SKYLIGHT * 0.85 + SUNLIGHT * facing);
  gl_FragColor = vec4(developed(hazed(colour, vWorld, 0.6)), 1.0);
}
#endif
