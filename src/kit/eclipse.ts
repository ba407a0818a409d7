/** With these two files, Eclipse imports a folder of Java sources as a project. */
export const ECLIPSE_PROJECT = {
  ".project": `<?xml version="1.0" encoding="UTF-8"?>
<projectDescription>
  <name>CandyGame</name>
  <buildSpec>
    <buildCommand>
      <name>org.eclipse.jdt.core.javabuilder</name>
    </buildCommand>
  </buildSpec>
  <natures>
    <nature>org.eclipse.jdt.core.javanature</nature>
  </natures>
</projectDescription>
`,
  ".classpath": `<?xml version="1.0" encoding="UTF-8"?>
<classpath>
  <classpathentry kind="src" path=""/>
  <classpathentry kind="con" path="org.eclipse.jdt.launching.JRE_CONTAINER"/>
  <classpathentry kind="output" path="bin"/>
</classpath>
`,
};
