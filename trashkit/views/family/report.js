// One child's page, for a grown-up. It prints on one sheet.

import { h } from "../frame/dom.js";
import { table, tableRow } from "../frame/tables.js";

/** @param {import("../contract.js").Findings} findings */
function section({ name, title, claims, otherwise }) {
  const each = claims.map(({ text, basis }) => h("li", {}, text, h("small", {}, basis)));
  return h(
    "section",
    { "data-findings": name },
    h("h3", {}, title),
    each.length ? h("ul", {}, each) : h("p", {}, otherwise),
  );
}

/**
 * @param {import("../contract.js").Weeks} weeks
 * @param {string} language
 */
function byWeek({ title, key, columns, rows }, language) {
  const day = new Intl.DateTimeFormat(language, { day: "numeric", month: "short" });
  const days = columns.map((iso) => day.format(new Date(`${iso}T12:00`)));
  const body = rows.map(([skill, cells]) => {
    const each = cells.map(({ text, status }) =>
      h("td", { "data-status": status }, status === "secure" ? `★ ${text}` : text),
    );
    return tableRow(skill, each);
  });
  return h(
    "section",
    { "data-findings": "weeks" },
    h("h3", {}, title),
    table([null, ...days], body),
    h("small", {}, key),
  );
}

/**
 * @param {import("../contract.js").ChildPage} page
 * @param {import("../frame/dom.js").Described} face
 */
export function report({ title, basis, findings, weeks, method }, face) {
  return h(
    "article",
    { class: "tk-child-page" },
    h("header", {}, face, h("div", {}, h("h2", {}, title), h("small", {}, basis))),
    findings.map(section),
    weeks.rows.length > 0 && byWeek(weeks, document.documentElement.lang),
    h("footer", {}, h("small", {}, method)),
  );
}
