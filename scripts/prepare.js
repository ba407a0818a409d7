// npm runs this after installing in a checkout, before packing, and when installing from git.
import { build, hasBuildTools, install } from "./setup.js";

if (!hasBuildTools()) {
  // Going on would succeed and leave a link to a folder that npm then deletes.
  if (process.env.npm_config_global === "true") {
    console.error(`npm leaves out the build tools in a global install from source. Pack it first:

  npm pack <the same git URL or folder>
  npm install -g ./candycan-${process.env.npm_package_version}.tgz
`);
    process.exit(1);
  }
  install();
}
build();
