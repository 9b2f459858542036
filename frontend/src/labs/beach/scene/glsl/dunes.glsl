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
  float grassy = smoothstep(0.62, 0.8, broad.r + fine.a * 0.14 + min(vWorld.y, 5.0) * 0.035);
  vec3 ground = mix(vec3(0.66, 0.45, 0.25) * (0.86 + 0.28 * fine.r), vec3(0.13, 0.13, 0.04), grassy);
  float facing = max(0.14 + dot(normalize(vNormal), uSun) * 0.8 + (fine.b - 0.5) * 0.12, 0.0);
  vec3 colour = ground * (SKYLIGHT * 0.85 + SUNLIGHT * facing);
  gl_FragColor = vec4(developed(hazed(colour, vWorld, 0.8)), 1.0);
}
#endif
