// Runs ahead of `npm start` and `npm test`, so that either can be the first command in a clone.
import { buildIfStale, installIfStale } from "./setup.js";

installIfStale();
buildIfStale();
