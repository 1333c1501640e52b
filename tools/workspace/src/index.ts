export { markdownTable, withSection } from './generated-sections.js';
export { readJsonLines } from './json-lines.js';
export { workspaceFolders } from './workspace-folders.js';
