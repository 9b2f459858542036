// Sand and sea are one surface, so that the water can thin to nothing as it runs up the beach.
uniform sampler2D uShadow;
uniform sampler2D uMirror;
uniform mat4 uShadowView;
uniform mat4 uMirrorView;
varying vec3 vWorld;
varying vec2 vShore;
varying vec2 vSwell;

#ifdef VERTEX
void main() {
  float pastTheCape = max(abs(position.x) - BAY_END, 0.0);
  vShore = vec2(position.x + uTravel, position.z - 3.0 * pastTheCape);
  float height = swell(vShore).x;
  vSwell = vec2(height, (height - swell(vShore + vec2(0.0, 0.4)).x) / 0.4);
  vWorld = vec3(position.x, height, position.z - bay(position.x));
  gl_Position = projectionMatrix * viewMatrix * vec4(vWorld, 1.0);
}
#else
// A tile's size must divide PERIOD, or the ground would jump when the world comes round.
vec4 grain(vec2 at, vec2 tile) {
  return texture2D(uNoise, at / tile);
}

vec4 pictured(sampler2D picture, mat4 view, vec2 ripple, float fadeFrom) {
  vec4 clip = view * vec4(vWorld.x, 0.0, vWorld.z, 1.0);
  vec2 at = clip.xy / clip.w + ripple;
  float inside = 1.0 - smoothstep(fadeFrom, fadeFrom + 0.2, max(abs(at.x), abs(at.y)));
  return textureLod(picture, at * 0.5 + 0.5, 0.0) * inside;
}

void main() {
  vec3 ray = normalize(vWorld - cameraPosition);
  float inland = vShore.y;
  vec4 broad = grain(vShore, vec2(64.0, 26.0));
  vec4 fine = grain(vShore, vec2(4.0, 4.0));
  vec4 chop = grain(vShore - vec2(0.0, uTime * 0.45) + broad.gb * 2.0, vec2(16.0, 7.0));

  float surge = sin(uTime * TAU * 0.125 + broad.g * 2.4);
  float depth = -5.2 + 1.25 * surge + (broad.r - 0.5) * 4.0 + (fine.r - 0.5) * 0.5 - inland;
  float water = smoothstep(0.0, 0.08, depth);
  float damp = 1.0 - smoothstep(4.0, 8.5, inland + (broad.r - 0.5) * 9.0);
  float pooled = 1.0 - smoothstep(1.2, 5.6, inland + (broad.r - 0.5) * 15.0 + (fine.r - 0.5));

  // The sand's ripples fade out where they would be finer than a pixel.
  float ridge = (inland + fine.g * 0.16 + broad.b * 2.2) * 36.0 + vShore.x * TAU * 1.5;
  float ridges = sin(ridge) * (1.0 - smoothstep(0.7, 2.4, fwidth(ridge))) * (0.3 + broad.g);
  float sunny = 1.0 - 0.9 * pictured(uShadow, uShadowView, vec2(0.0), 0.8).a;
  vec3 sand = mix(vec3(0.6, 0.41, 0.22), vec3(0.2, 0.135, 0.075), damp);
  sand *= 0.86 + 0.28 * fine.r;
#if DETAIL > 0
  sand *= 0.84 + 0.32 * grain(vShore, vec2(0.5, 0.5)).a;
#endif
  float facing = 0.27 + 0.085 * ridges * (1.0 - 0.7 * pooled) + (fine.b - 0.5) * 0.12;
  vec3 colour = sand * (SKYLIGHT * 0.85 + SUNLIGHT * facing * sunny);

  float deep = smoothstep(0.0, 7.0, depth);
  vec3 sea = mix(vec3(0.022, 0.075, 0.072), vec3(0.008, 0.036, 0.06), smoothstep(8.0, 40.0, depth));
  // The low sun shines through the crests.
  sea += vec3(0.06, 0.17, 0.09) * vSwell.x * max(vSwell.y, 0.0) * 3.0;
  colour = mix(colour, sea, smoothstep(0.0, 3.5, depth));

  vec2 slope = (fine.gb - 0.5) * 0.022 + vec2(0.0, ridges * 0.03 * (1.0 - pooled));
  vec2 waves = chop.gb - 0.5;
#if DETAIL > 0
  waves += 0.7 * (grain(vShore + uTime * vec2(0.2, -0.25), vec2(4.0, 2.3)).gb - 0.5);
#endif
  waves += (broad.gb - 0.5) * deep * 0.8;
  slope = mix(slope, waves * (0.1 + deep * (0.34 + uWind * 0.014)), water);
  // Far away, only the sides of waves that face us can be seen.
  slope += vec2(0.0, vSwell.y) - ray.xz * deep * 0.11;
  vec3 normal = normalize(vec3(slope.x, 1.0, slope.y));
  vec3 bounce = reflect(ray, normal);
  bounce.y = abs(bounce.y);

  vec3 mirrored = clearSky(bounce);
#if DETAIL > 0
  mirrored = mix(clouded(mirrored, bounce), mirrored, deep * 0.7);
#endif
  float glint = pow(max(dot(bounce, uSun), 0.0), 900.0);
  mirrored += SUNLIGHT * glint * (1.0 + 4.0 * water) * sunny;
  vec4 beast = pictured(uMirror, uMirrorView, slope * vec2(0.4, 0.7), 1.0);
  mirrored = mirrored * (1.0 - beast.a) + beast.rgb * beast.rgb * 1.2;
  float fresnel = 0.1 + 0.85 * pow(1.0 - clamp(dot(-ray, normal), 0.0, 1.0), 3.5);
  float shine = max(water * (1.0 - 0.3 * deep), 0.16 * damp + 0.76 * pooled);
  colour = mix(colour, mirrored * (0.8 + 0.2 * sunny), fresnel * shine);

  float phase = swell(vShore).y;
  float surf = smoothstep(-27.0, -13.0, inland + (broad.r - 0.5) * 36.0) * smoothstep(0.5, 3.0, depth);
  float breaking = smoothstep(0.3, 0.92, phase) * (1.0 - smoothstep(0.95, 1.0, phase));
  float froth = max(surf * (0.16 + breaking * breaking * (0.2 + broad.b)), exp(-max(depth, 0.0) * 1.5));
  float lace = grain(vShore - vec2(0.0, surge * 0.9) + chop.gb * 0.5, vec2(8.0, 6.0)).a;
  float foam = water * smoothstep(0.0, 0.3, froth + lace * 0.6 + chop.r * 0.5 - 0.98);
  vec3 white = SKYLIGHT * 0.85 + SUNLIGHT * (0.02 + 0.36 * chop.r + 0.12 * lace) * sunny;
  colour = mix(colour, white, foam * 0.94);

  gl_FragColor = vec4(developed(hazed(colour, vWorld, 0.8 - 0.55 * deep)), 1.0);
}
#endif
