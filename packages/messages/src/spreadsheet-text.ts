/** Text that a spreadsheet would run as a formula starts so. In CSV it needs an apostrophe first. */
export const formulaStart = /^(?:[\t\r]|\s*[=+\-@＝＋－＠])/;
