varying vec3 vRay;

#ifdef VERTEX
void main() {
  vRay = position;
  gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0)).xyww;
}
#else
void main() {
  vec3 ray = normalize(vRay);
  vec3 colour = clearSky(ray);
  colour += vec3(9.0, 6.0, 2.6) * exp(-pow(distance(ray, uSun) / 0.016, 3.0));
  gl_FragColor = vec4(developed(clouded(colour, ray)), 1.0);
}
#endif
