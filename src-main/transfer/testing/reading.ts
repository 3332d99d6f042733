import { folderWith, readPath } from './transfer.ts';

export const noon = (date) => Date.parse(`${date}T12:00:00Z`);
export const readFolder = (files, options) => readPath(folderWith(files), options);
export const namesOf = ({ remarks }, kind) => remarks.find((remark) => remark.kind === kind)?.names;
