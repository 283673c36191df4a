/**
 * @import { Company } from "../../company/company.js"
 * @import { Onlooker } from "../../company/protocol.js"
 * @import { Play } from "../../table/play.js"
 * @import { Subject } from "./person-dialog.js"
 */
import { onPress } from "../../input/controls.js";
import { showRefusal } from "../notices.js";
import { make, part, say, write } from "../parts.js";
import { keepRows } from "../rows.js";
import { nameOf } from "./names.js";

/** @param {{username: string}} who */
const byName = ({ username }) => username;

/** @param {string} username @param {string} role */
const roleOf = (username, role) => /** @type {const} */ ([username, { username, role }]);

/**
 * Who is here, who is kept away, and who asks to come in.
 * @param {Company} company @param {Play} play @param {(who: Subject) => void} openPerson
 * @returns {() => void}
 */
export function mountPeople(company, play, openPerson) {
  /** @param {Subject & {avatar?: string, role: string}} who */
  function personRow(who) {
    const [row, button] = [make("li", ""), make("button", "person")];
    if (who.avatar)
      button.append(Object.assign(make("img", "avatar"), { src: who.avatar, alt: "" }));
    button.append(...nameOf(who), " ", make("small", ""));
    button.addEventListener("click", () => openPerson(who));
    row.append(button);
    return row;
  }

  /** @param {Onlooker} who */
  function requestRow(who) {
    const [row, words] = [make("div", "request"), make("p", "")];
    words.setAttribute("role", "alert");
    words.append(...nameOf(who), " asks to watch.");
    row.append(words);
    for (const [action, label, look] of [
      ["admit", "Admit", "button primary"],
      ["turn_away", "Refuse", "button"],
    ]) {
      const button = make("button", look, label);
      onPress(button, async () => {
        const detail = await company.act(action, { username: who.username });
        if (detail) showRefusal({ detail });
      });
      row.append(button);
    }
    return row;
  }

  const [showHere, showElsewhere] = ["people", "people-elsewhere"].map((name) =>
    keepRows(part(name), byName, personRow, (row, { role }) =>
      write(row.querySelector("small") ?? row, role),
    ),
  );
  const showRequests = keepRows(part("requests"), byName, requestRow);
  const showKnock = keepRows(part("knock"), byName, requestRow);

  return () => {
    const { host, requests, muted, blocked, absent, turned_away, watching, spectators } =
      company.here;
    /** @param {string} name */
    const standing = (name) =>
      blocked.includes(name) ? "blocked" : muted.includes(name) ? "muted" : "";
    const people = company.people(play.shown.seats);
    showHere(
      people.map((who) => {
        const { username, seated } = who;
        const place = username === host ? "host" : seated ? "playing" : "watching";
        const notes = [username === company.me && "you", place, standing(username)];
        return { ...who, role: notes.filter(Boolean).join(" · ") };
      }),
    );
    const unlisted = watching - spectators.length;
    say(part("unlisted"), unlisted > 0 ? `And ${unlisted} more watching.` : "");
    const roles = new Map([
      ...absent.map(({ username }) => roleOf(username, "may watch")),
      ...turned_away.map(({ username }) => roleOf(username, "turned away")),
      ...[...muted, ...blocked].map((username) => roleOf(username, standing(username))),
    ]);
    for (const { username } of people) roles.delete(username);
    part("elsewhere").hidden = roles.size === 0;
    showElsewhere([...roles.values()]);
    showRequests(requests);
    showKnock(part("sidebar").hidden && !play.closed ? requests.slice(0, 1) : []);
  };
}
