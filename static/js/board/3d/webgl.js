/** Detects WebGL, and whether a graphics card is behind it. */

/** What draws WebGL where there is no graphics card. */
const SOFTWARE = /swiftshader|llvmpipe|softpipe|software|basic render/i;

/** The name of what draws WebGL here, or null if nothing will. @param {WebGLContextAttributes} [demands] */
function probe(demands) {
  const gl = document.createElement("canvas").getContext("webgl2", demands);
  if (!gl) return null;
  const unmasked = gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL;
  const name = String(gl.getParameter(unmasked ?? gl.RENDERER));
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return name;
}

export const hasWebGl = () => probe() !== null;

export const hasGraphicsCard = () =>
  !SOFTWARE.test(probe({ failIfMajorPerformanceCaveat: true }) ?? "software");
