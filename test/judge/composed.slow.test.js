// The property that the readers are held to. `npm run soak` tries many more seeds.
import { testComposed } from "../support/composed.js";

testComposed({ correct: 20, perMistake: 1 });
