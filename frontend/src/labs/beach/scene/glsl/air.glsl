// What every shader shares. Metres: X runs along the shore, Y up and Z inland. The beast stays at
// the origin and the world slides past it, repeating every PERIOD metres.
uniform sampler2D uNoise;
uniform vec3 uSun;
uniform float uTime;
uniform float uTravel;
uniform float uWind;
uniform float uBlown;
uniform bool uOffscreen;

const float TAU = 6.2831853;
const vec3 SUNLIGHT = vec3(2.5, 1.38, 0.56);
const vec3 SKYLIGHT = vec3(0.30, 0.31, 0.44);
const float BAY_END = 250.0;

// How far the coast swings out to sea, ahead and behind, to make a bay.
float bay(float x) {
  float beyond = clamp(abs(x) - 16.0, 0.0, BAY_END);
  return 0.0036 * beyond * beyond;
}

// Where something that lies at x on the shore is now, if it comes round every span metres.
float passing(float x, float span) {
  return mod(x - uTravel + 0.5 * span, span) - 0.5 * span;
}

vec3 clearSky(vec3 ray) {
  float up = max(ray.y, 0.0);
  float toSun = max(dot(ray, uSun), 0.0);
  float side = 0.5 + 0.5 * dot(ray.xz, uSun.xz);
  side *= side * side;
  vec3 low = mix(vec3(0.72, 0.36, 0.26), vec3(1.1, 0.34, 0.075), side);
  vec3 middle = mix(vec3(0.22, 0.29, 0.42), vec3(0.42, 0.31, 0.25), side);
  vec3 colour = mix(low, middle, 1.0 - exp(-up * 9.0));
  colour = mix(colour, vec3(0.045, 0.14, 0.29), smoothstep(0.04, 0.46, up));
  float glow = pow(toSun, 36.0);
  return colour + vec3(1.0, 0.52, 0.15) * (0.42 * glow + 1.3 * pow(glow, 14.0));
}

vec3 clouded(vec3 colour, vec3 ray) {
  vec2 at = ray.xz / (max(ray.y, 0.0) + 0.11) * vec2(0.105, 0.15);
  at += vec2(0.31, 0.12 - uTime * 0.0006);
  float thick = texture2D(uNoise, at).r;
  float sunward = texture2D(uNoise, at + uSun.xz * 0.014).r;
#if DETAIL > 0
  float wisps = (texture2D(uNoise, at * 4.3).r - 0.5) * 0.26;
  thick += wisps;
  sunward += wisps * 0.4;
#endif
  float cover = smoothstep(0.49, 0.62, thick) * smoothstep(0.015, 0.11, ray.y);
  float lit = clamp(0.55 + (thick - sunward) * 5.5 - (thick - 0.54) * 3.0, 0.0, 1.0);
  float near = pow(max(dot(ray, uSun), 0.0), 7.0);
  vec3 bright = mix(vec3(1.1, 0.47, 0.30), vec3(2.1, 1.0, 0.34), near);
  vec3 shade = mix(vec3(0.19, 0.16, 0.25), vec3(0.42, 0.22, 0.19), near);
  return mix(colour, mix(shade, bright, lit * lit), cover * (0.92 - 0.7 * pow(near, 40.0)));
}

vec3 hazed(vec3 colour, vec3 world, float thickness) {
  vec3 ray = world - cameraPosition;
  vec3 haze = clearSky(normalize(vec3(ray.x, 0.0, ray.z)));
  return mix(colour, haze, thickness * (1.0 - exp(-length(ray) * 0.0035)));
}

// A film curve for the screen. Offscreen pictures keep their light, packed to fit eight bits.
vec3 developed(vec3 light) {
  if (uOffscreen) return sqrt(light * 0.5);
  light *= 0.8;
  vec3 film = light * (2.51 * light + 0.03) / (light * (2.43 * light + 0.59) + 0.14);
  return pow(clamp(film, 0.0, 1.0), vec3(1.0 / 2.2));
}

float duneHeight(vec2 at) {
  float x = at.x * TAU / PERIOD;
  float ridges = sin(x * 17.0 + 1.7 * sin(at.y * 0.13 + x * 5.0))
    + 0.6 * sin(x * 37.0 + at.y * 0.21) + 0.28 * sin(x * 71.0 - at.y * 0.47);
  float rise = smoothstep(17.0, 36.0, at.y + 2.0 * sin(x * 29.0) - 2.0);
  return rise * (4.6 + 1.5 * ridges + 1.4 * sin(x * 6.0) + (at.y - 30.0) * 0.07) - 0.06;
}

// The height of the waves at x along the shore and z inland, and how far through one that is.
vec2 swell(vec2 at) {
  float x = at.x * TAU / PERIOD;
  float wander = 0.13 * sin(x * 19.0 + at.y * 0.2) + 0.05 * sin(x * 53.0 + uTime * 0.2);
  float phase = fract(at.y / 8.5 - uTime * 0.125 + wander);
  float crest = smoothstep(0.1, 0.84, phase) * (1.0 - smoothstep(0.84, 1.0, phase));
  float size = (1.0 - smoothstep(-16.0, -6.5, at.y)) * smoothstep(-70.0, -18.0, at.y);
  size *= (0.34 + uWind * 0.018) * (0.8 + 0.3 * sin(x * 31.0 + at.y * 0.37));
  return vec2(crest * crest * size, phase);
}
