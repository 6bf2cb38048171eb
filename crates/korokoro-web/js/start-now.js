// Runs ahead of a classic script whose users await nothing.

import { requireEngine } from "./init.js";

requireEngine();
