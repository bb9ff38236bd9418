import { Connection } from "../core/connection.js";
import { config, language } from "./config.js";
import { showLine } from "./notices.js";

export const server = new Connection(config.root, language, showLine);
