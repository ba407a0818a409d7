// `npm run soak` tries many more seeds.
import { testLaws } from "../support/correct.js";

testLaws({ composedOnes: 4, seedsEach: 1 });
