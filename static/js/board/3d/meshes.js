/**
 * Making meshes and textures, and giving them back to the GPU.
 * @import { Pen } from "../2d/canvas.js"
 * @import { Material, Object3D } from "./library.js"
 * @import { Skin } from "./shapes.js"
 */
import { noise } from "../2d/canvas.js";
import * as three from "./library.js";

/** All these skins as one mesh, each smooth within itself. @param {Skin[]} skins @param {Material} material */
export function meshOf(skins, material) {
  const corners = [];
  let first = 0;
  for (const skin of skins) {
    const tall = skin[0].length;
    for (let column = 0; column < skin.length - 1; column++) {
      for (let row = 0; row < tall - 1; row++) {
        const at = first + column * tall + row;
        corners.push(at, at + tall, at + 1, at + 1, at + tall, at + tall + 1);
      }
    }
    first += skin.length * tall;
  }
  const places = new three.Float32BufferAttribute(skins.flat(3), 3);
  const normals = new Float32Array(places.array.length);
  skins.flatMap(normalsOf).forEach((normal, index) => {
    normal.toArray(normals, 3 * index);
  });
  const shape = new three.BufferGeometry().setIndex(corners).setAttribute("position", places);
  shape.setAttribute("normal", new three.BufferAttribute(normals, 3));
  return new three.Mesh(shape, material);
}

/** Across the two tangents at each point, so that a skin that closes on itself has no seam. @param {Skin} skin */
function normalsOf(skin) {
  const points = skin.map((profile) => profile.map((place) => new three.Vector3(...place)));
  const last = points.length - 1;
  const closed = points[0].every((point, row) => point.distanceTo(points[last][row]) < 1e-9);
  /** @type {(before: three.Vector3 | undefined, at: three.Vector3, after: three.Vector3 | undefined) => three.Vector3} */
  const tangent = (before, at, after) => (after ?? at).clone().sub(before ?? at);
  return points.flatMap((profile, column) => {
    const before = points[closed && column === 0 ? last - 1 : column - 1];
    const after = points[closed && column === last ? 1 : column + 1];
    return profile.map((point, row) => {
      const upwards = tangent(profile[row - 1], point, profile[row + 1]);
      const normal = tangent(before?.[row], point, after?.[row]).cross(upwards);
      return normal.lengthSq() > 0 ? normal.normalize() : normal.set(0, 0, 1);
    });
  });
}

/** @param {Pen} pen */
export function textureOf(pen) {
  const texture = new three.CanvasTexture(pen.canvas);
  texture.anisotropy = 8;
  // Safari is slow to collect canvases, and each turn of a phone makes another.
  texture.addEventListener("dispose", () => {
    pen.canvas.width = 0;
  });
  return texture;
}

/** A tile of noise in red and in green, and of plain weave in blue. */
export function speckleTile() {
  const [size, random] = [256, noise(5)];
  const threads = Array.from({ length: size / 2 }, random);
  const data = new Uint8Array(4 * size * size);
  for (let index = 0; index < size * size; index++) {
    const [x, y] = [index % size, Math.floor(index / size)];
    const warp = ((x >> 2) + (y >> 2)) % 2 === 0;
    const round = Math.sin((Math.PI * (((warp ? x : y) % 4) + 0.5)) / 4);
    const thread = threads[warp ? x >> 2 : size / 4 + (y >> 2)];
    const weave = 0.62 * round + 0.16 * thread + 0.3 * random() - 0.135;
    data.set([255 * random(), 255 * random(), 255 * weave, 255], 4 * index);
  }
  return Object.assign(new three.DataTexture(data, size, size), {
    wrapS: three.RepeatWrapping,
    wrapT: three.RepeatWrapping,
    magFilter: three.LinearFilter,
    minFilter: three.LinearMipmapLinearFilter,
    generateMipmaps: true,
    needsUpdate: true,
  });
}

/**
 * Frees a model's buffers, materials and textures, but none that it only shares.
 * @param {Object3D} model @param {object} shared uniforms
 */
export function discard(model, shared) {
  model.removeFromParent();
  model.traverse((part) => {
    if (!(part instanceof three.Mesh)) return;
    part.geometry.dispose();
    for (const [name, { value }] of Object.entries(part.material.uniforms)) {
      if (value instanceof three.Texture && !(name in shared)) value.dispose();
    }
    part.material.dispose();
  });
}
