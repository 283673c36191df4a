/**
 * @import { Company } from "../../company/company.js"
 * @import { Kind } from "../../table/protocol.js"
 * @typedef {{username: string, kind?: Kind, id?: number, text?: string}} Subject a person, or a message of theirs
 */
import { profileOf } from "../../table/modes.js";
import { showOnly } from "../dialogs.js";
import { part, say } from "../parts.js";
import { nameOf } from "./names.js";

/** What can be done about somebody. @param {Company} company @returns {(who: Subject) => void} opens it */
export function mountPersonDialog(company) {
  const [menu, form, note] = [part("person-menu"), part("report-form"), part("person-note")];
  const reason = /** @type {HTMLTextAreaElement} */ (part("reason"));
  const deeds = [...menu.querySelectorAll("button")].filter(({ dataset }) => dataset.deed);
  /** @type {Subject} */
  let subject = { username: "" };

  for (const button of deeds) {
    button.addEventListener("click", async () => {
      const refusal = await company.act(button.dataset.deed ?? "", { username: subject.username });
      if (refusal) say(note, refusal);
      else showOnly();
    });
  }
  part("report").addEventListener("click", () => {
    menu.hidden = true;
    form.hidden = false;
    reason.focus();
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const { username, id: message } = subject;
    const refusal = await company.act("report", { username, message, reason: reason.value });
    form.hidden = !refusal;
    say(note, refusal || "Your report has gone to the admins.");
  });

  return (who) => {
    subject = who;
    const { username, kind, text = "" } = who;
    const { host, spectators, absent, turned_away, muted, blocked } = company.here;
    const other = username !== company.me;
    /** @param {Subject} each */
    const isThem = (each) => each.username === username;
    /** @type {Record<string, boolean>} */
    const offered = {
      mute: !company.ignores(username),
      unmute: muted.includes(username),
      block: !blocked.includes(username),
      unblock: blocked.includes(username),
      admit: turned_away.some(isThem),
      turn_away: host === company.me && [...spectators, ...absent].some(isThem),
    };
    for (const button of deeds) button.hidden = !other || !offered[button.dataset.deed ?? ""];
    part("report").hidden = !other;
    const profile = kind && profileOf({ username, kind });
    part("profile").hidden = !profile;
    part("profile").setAttribute("href", profile ?? "");
    part("person-name").replaceChildren(...nameOf(who));
    say(part("quoted"), text);
    say(note, other ? "" : "This is you.");
    reason.value = "";
    menu.hidden = false;
    form.hidden = true;
    showOnly("person");
  };
}
