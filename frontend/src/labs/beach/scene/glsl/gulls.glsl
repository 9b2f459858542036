varying vec3 vColour;

#ifdef VERTEX
attribute vec4 seed;

void main() {
  float circling = uTime * (0.16 + 0.1 * seed.z) + seed.w * TAU;
  vec3 ahead = vec3(-sin(circling), 0.0, cos(circling));
  vec3 across = normalize(vec3(ahead.z, 0.35, -ahead.x));
  float span = abs(position.z);
  float effort = smoothstep(-0.2, 0.5, sin(uTime * 0.5 + seed.x * 50.0));
  float flap = sin(uTime * 7.0 + seed.y * 50.0 - span * 2.0) * effort;
  vec3 world = vec3(seed.x * 64.0 - 40.0, 4.0 + 5.5 * seed.z, -10.0 - 22.0 * seed.y);
  world += vec3(ahead.z, 0.1 * ahead.x, -ahead.x) * (4.0 + 5.0 * seed.w);
  world += ahead * position.x + across * position.z;
  world.y += position.y + flap * span * 0.55;
  vColour = developed(mix(vec3(0.26, 0.18, 0.17), vec3(0.04, 0.035, 0.05), min(span * 1.9, 1.0)));
  gl_Position = projectionMatrix * viewMatrix * vec4(world, 1.0);
}
#else
void main() {
  gl_FragColor = vec4(vColour, 1.0);
}
#endif
