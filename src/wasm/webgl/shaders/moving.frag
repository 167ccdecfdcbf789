void main() {
  vec2 uv = onStill(clip);
  float alpha = colour.a * unhidden(uv, position.z);
  if (alpha < 0.01) discard;
  // Half of the way out of the table's dimming, so that what the player uses stays plain.
  vec3 base = shade(colour.rgb);
  vec3 shaded = mix(base, lit(base, texture2D(lights, uv).rgb), 0.6);
  gl_FragColor = vec4(shaded, 1.0) * alpha;
}
