import { BEANS_VARIANTS } from "../corpus/beans-variants.js";
import { testVariants } from "../support/variants.js";

testVariants("beans", BEANS_VARIANTS);
