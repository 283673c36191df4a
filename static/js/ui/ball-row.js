import { BallFace } from "../render/ball-face.js";
import { FACE_UP, Sphere } from "../render/sphere.js";
import { ballName } from "../table/names.js";
import { preferences } from "../table/preferences.js";

const sphere = new Sphere(24);

/** Fills a row with small pictures of these balls. @param {HTMLElement} row @param {string[]} names */
export function showBalls(row, names) {
  const [balls, values] = [names.join(" "), String(preferences.ball_values)];
  if (row.dataset.balls === balls && row.dataset.values === values) return;
  Object.assign(row.dataset, { balls, values });
  row.replaceChildren(
    ...names.map((name) => {
      const picture = new BallFace(name, sphere).turnTo(FACE_UP);
      picture.setAttribute("role", "img");
      picture.setAttribute("aria-label", ballName(name));
      return picture;
    }),
  );
}
