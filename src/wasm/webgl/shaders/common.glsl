precision highp float;

// The still picture keeps the height of each pixel in its alpha, as a share of this.
const float TALLEST = 128.0;
const vec3 SUN = vec3(-0.38, -0.36, 0.85);

uniform mat4 camera;
uniform vec3 eye;
// The close-up and the shake: a scale, and an offset in clip space.
uniform vec3 framing;
uniform vec3 tint;
uniform sampler2D image;
uniform sampler2D still;
// Light in its colour, and shadow in its alpha.
uniform sampler2D lights;

vec4 framed(vec4 clip) {
  return vec4(clip.xy * framing.x + framing.yz * clip.w, clip.zw);
}

vec2 onStill(vec4 clip) {
  return 0.5 + 0.5 * clip.xy / clip.w;
}

// The camera is above everything, so of two things in line the higher is in front.
float unhidden(vec2 uv, float height) {
  return smoothstep(-5.0, -2.0, height - TALLEST * texture2D(still, uv).a);
}

vec3 lit(vec3 colour, vec3 light) {
  return colour * (tint + 1.25 * light) + 0.52 * light;
}

// The room that metal reflects: a dim ceiling with strip lights.
vec3 room(vec3 ray) {
  float strips = smoothstep(0.25, 0.75, sin(5.0 * ray.x + 3.5 * ray.y + 1.0));
  float sun = smoothstep(0.86, 0.97, dot(ray, SUN));
  float rim = smoothstep(0.75, 0.98, dot(ray, vec3(0.5, 0.8, 0.33)));
  return vec3(0.3, 0.31, 0.38) + smoothstep(-0.25, 0.5, ray.z) * (0.3 + 0.45 * strips)
    + sun + rim * vec3(0.6, 0.52, 0.42);
}
