// Usage: node tests/support/serve.js PORT [FOLDER]
import { serve, WORKING_TREE } from "./server.js";

const [port, folder] = process.argv.slice(2);
const { url } = await serve(folder ? [folder] : WORKING_TREE, { port: Number(port) });
console.log(`Serving ${folder ?? "the working tree"} at ${url}`);
