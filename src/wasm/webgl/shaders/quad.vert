attribute vec3 aPosition;
// Its corner and its size, in clip space.
uniform vec4 area;
varying vec2 uv;

void main() {
  uv = aPosition.xy;
  gl_Position = framed(vec4(area.xy + area.zw * uv, 0.0, 1.0));
}
