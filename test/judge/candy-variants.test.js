import { CANDY_VARIANTS } from "../corpus/candy-variants.js";
import { testVariants } from "../support/variants.js";

testVariants("candy", CANDY_VARIANTS);
