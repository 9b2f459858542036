// Tubes, wood and cloth, lit by the low sun, the sky and the glow of the sand.
uniform vec3 uColour;
varying vec3 vWorld;
varying vec3 vNormal;
varying vec3 vColour;
varying vec2 vUv;

#ifdef VERTEX
void main() {
  mat4 place = modelMatrix;
  vColour = uColour;
#ifdef USE_INSTANCING
  place *= instanceMatrix;
#endif
#ifdef USE_INSTANCING_COLOR
  vColour *= instanceColor;
#endif
  mat3 turn = mat3(place);
  vec3 squares = vec3(dot(turn[0], turn[0]), dot(turn[1], turn[1]), dot(turn[2], turn[2]));
  vNormal = normalize(turn * (normal / max(squares, 1e-9)));
  vec3 point = position;
#ifdef CLOTH
  float slack = sin(uv.x * 3.1416) * uv.y;
  point.z += slack * (0.03 + uWind * (0.009 + 0.001 * sin(uTime * 9.0 + position.x * 7.0)));
#endif
  vUv = uv;
  vWorld = (place * vec4(point, 1.0)).xyz;
  gl_Position = projectionMatrix * viewMatrix * vec4(vWorld, 1.0);
}
#else
void main() {
  vec3 ray = normalize(vWorld - cameraPosition);
  vec3 normal = normalize(vNormal);
  normal = faceforward(normal, ray, normal);
  float facing = dot(normal, uSun);
  float backlit = max(dot(ray, uSun), 0.0);
  vec3 light = mix(vec3(0.16, 0.085, 0.045), SKYLIGHT * 0.95, 0.5 + 0.5 * normal.y);
  light *= 1.15 - 0.3 * backlit * backlit;
  light += SUNLIGHT * max(facing * 0.42 + 0.1, 0.0);
#ifdef CLOTH
  light += SUNLIGHT * max(-facing, 0.0) * (0.22 + 0.36 * backlit * backlit) * (1.2 - 0.6 * vUv.x);
  float seam = smoothstep(0.0, 0.07, abs(fract(vUv.y * 5.0) - 0.5));
  vec3 dyed = mix(vColour, vec3(0.8, 0.13, 0.05), smoothstep(0.695, 0.705, vUv.y));
  vec3 colour = dyed * light * (0.78 + 0.22 * seam);
#elif defined(BARK)
  vec3 colour = vColour * light * (1.25 - texture2D(uNoise, vUv * vec2(0.13, 0.5)).a);
#else
  float rim = pow(max(1.0 - abs(dot(normal, ray)), 0.0), 2.5) * smoothstep(-0.45, 0.35, facing);
  float gloss = pow(max(dot(reflect(ray, normal), uSun), 0.0), 18.0);
  vec3 colour = vColour * light + SUNLIGHT * (vColour + 0.06) * (rim * backlit * 0.7 + gloss * 0.4);
#endif
  gl_FragColor = vec4(developed(mix(colour, SKYLIGHT * 2.0, min(length(vWorld) * 0.003, 1.0))), 1.0);
}
#endif
