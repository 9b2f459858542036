varying vec3 vColour;

#ifdef VERTEX
attribute vec4 seed;

void main() {
  vec2 root = vec2(seed.x * 128.0, 19.0 + seed.y * seed.y * 15.0);
  float x = passing(root.x, 128.0);
  float size = (0.6 + seed.z * 0.8) * (1.0 - smoothstep(52.0, 64.0, abs(x)));
  float ground = duneHeight(vec2(x + uTravel, root.y)) * (1.0 + abs(x) * 0.004);
  vec3 world = position * size + vec3(x, ground * 0.95 - 0.05, root.y - bay(x));
  world.z += position.y * position.y * uWind * (0.03 + 0.012 * sin(uTime * 3.0 + seed.w * 40.0));
  vec3 blade = mix(vec3(0.09, 0.1, 0.03), vec3(0.48, 0.4, 0.13), position.y * (0.5 + seed.w * 0.6));
  vColour = developed(hazed(blade * (SKYLIGHT + SUNLIGHT * 0.5), world, 0.8));
  gl_Position = projectionMatrix * viewMatrix * vec4(world, 1.0);
}
#else
void main() {
  gl_FragColor = vec4(vColour, 1.0);
}
#endif
