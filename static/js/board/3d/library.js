/** three.js, where scripts/vendor puts it. An import map would be an inline script, which the CSP forbids. */
export * from "../../../vendor/three/three.module.js";
